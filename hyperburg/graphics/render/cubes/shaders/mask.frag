flat in vec3 holder;
in float nearness;

out vec4 pixel;

void main() {
    pixel = vec4(holder, nearness);
}
