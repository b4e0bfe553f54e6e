// A prop's face in a draft: its color and a rough light, with no pattern or pen line.

void main() {
    if (is_cut_away()) discard;
    float light = about.x >= CARD ? 0.55 + 0.35 * on_quad().y : shading.x + 0.1;
    pixel = vec4(sunlit(color, clamp(light, 0, 1)) * 0.95, 1);
}
