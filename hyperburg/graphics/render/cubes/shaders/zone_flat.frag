// One flat color, for whatever is too small or moves too quickly to show detail.

void main() {
    pixel = vec4(color, 1);
}
