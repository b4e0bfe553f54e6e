// Tubes and buildings. A road is banded and a river smooth, so they differ without color.

void main() {
    float band = material == ROAD && edges.x < 2 ? step(0.7, fract(edges.x * 8 + 0.35)) : 0;
    band *= clamp(1.6 - 30 * fwidth(edges.x), 0, 1);
    pixel = vec4(color * (1 - 0.36 * band), 1);
}
