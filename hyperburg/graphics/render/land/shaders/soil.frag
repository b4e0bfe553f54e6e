// The ground again, shifted down: the land's thickness, where it ends.

uniform vec3 color;

void main() {
    pixel = vec4(color, 1);
}
