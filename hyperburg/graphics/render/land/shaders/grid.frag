// A cell of the empty grid.

uniform float brightness;

void main() {
    float width = pixel_width();
    vec3 color = mix(vec3(0.125, 0.162, 0.295), vec3(0.1, 0.13, 0.24), min(ground.z / 0.3, 1));
    color = mix(color, vec3(0.29, 0.37, 0.6), 0.75 * below(ground.z, 0.003 + 0.2 * width, width));
    pixel = vec4(color * ground.w * brightness, 1);
}
