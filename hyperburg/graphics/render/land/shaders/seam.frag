// The borders of the cells, over the roofs too, so that a city's cells can be counted.

void main() {
    float width = pixel_width();
    float line = 0.002 + 0.35 * width;
    float dark = 0.5 * below(ground.z, line, width);
    float light = 0.2 * below(ground.z, line + 0.006 + width, width) * (1 - 2 * dark);
    pixel = vec4(vec3(0.16, 0.15, 0.1) * dark + vec3(1, 0.98, 0.85) * light, dark + light);
}
