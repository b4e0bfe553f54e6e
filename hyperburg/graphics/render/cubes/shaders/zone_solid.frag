// Solid zones. Masonry, waves, strata, tufts, peaks and grains tell them apart without color.

uniform float opacity;
uniform float line_width;

void main() {
    float blur = fwidth(weave.x) + fwidth(weave.y);
    vec2 brick = weave * vec2(4, 8);
    brick.x += 0.5 * floor(brick.y);
    vec2 to_joint = (0.5 - abs(fract(brick) - 0.5)) / vec2(4, 8);
    float swing = abs(fract(weave.x * 3) - 0.5) * 2;
    float to_wave = abs(fract(weave.y * 5 + 0.4 * swing * swing) - 0.5) / 5;

    bool city = material == CITY || material == OPEN_CITY;
    float from_edge = city ? min(to_joint.x, to_joint.y) : to_wave;
    if (material >= CANYON) {
        vec2 dot_at = abs(fract(vec2(weave.x * 7 + 0.5 * floor(weave.y * 7), weave.y * 7)) - 0.5) / 7;
        from_edge = material < GRASS ? abs(fract(weave.y * 14) - 0.5) / 14
            : material < MOUNTAIN ? max(dot_at.x, dot_at.y - 0.03)
            : material < DESERT ? abs(fract(weave.y * 4 + swing) - 0.5) / 7
            : length(dot_at) - 0.008;
    }
    float mark = clamp(1 - (from_edge - 0.004) / (0.6 * blur), 0, 1);
    mark *= clamp(1.5 - 16 * blur, 0, 1);  // Too fine a pattern would only shimmer.
    vec3 shade = city || material >= CANYON ? color * (1 - 0.2 * mark) : color * (1 + 0.35 * mark);

    float crease = outline(line_width * 0.6);
    shade = mix(shade, mix(color * 1.25 + 0.08, holder.rgb, holder.a), crease);
    pixel = vec4(shade, 1) * mix(opacity, 1, crease);
}
