// Leaves, spray, lamps, arches and wheels: each is cut out of a quad.

void main() {
    vec4 to_edges = abs(ink);
    float size = (to_edges.y + to_edges.w) / 2, blur = max(cells_per_pixel(), length(fwidth(to_edges.xy)) * 0.6);
    vec2 at = vec2(to_edges.w - to_edges.y, to_edges.x - to_edges.z) / (2 * size);  // -1 to 1
    float radius = length(at), outside, line = 1;
    vec3 shade = color;
    if (finish == ARCADE) {  // The number of arches so far, and the height.
        blur = cells_per_pixel();
        outside = 0.066 - length(vec2((fract(ink.x) - 0.5) * 0.16, max(ink.y + 0.092, 0)));
        line = min(-outside, 0.022 - ink.y);
        shade *= 1 + 0.12 * step(-0.008, ink.y);
    } else if (finish == WHEEL) {
        float angle = seconds * 0.55;
        vec2 folded = abs(mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * at);
        float spoke = min(min(folded.x, folded.y), abs(folded.x - folded.y) * 0.71);
        outside = max(radius - 1, min(spoke - (radius > 0.7 ? 0.13 : 0.06), abs(radius - 0.68) - 0.1)) * size;
    } else if (finish == PUFF) {
        bool spray = color.b > 0.9;
        float from_light = length(at - vec2(-0.35, 0.45));
        outside = (radius - 0.94 + 0.04 * wave(at.x * 1.6) * wave(at.y * 1.6 + color.g * 9)) * size;
        line = spray ? 1 : -outside;
        shade *= mix(spray ? vec3(0.76, 0.88, 1) : vec3(0.66, 0.72, 0.8), vec3(1.02), (1 - smoothstep(0.95, 1.15, from_light)));
        shade += vec3(0.13, 0.11, 0.02) * (1 - smoothstep(0.5, 0.62, from_light));
    } else {
        outside = (radius - 0.95) * size;
        shade = mix(shade, vec3(1, 1, 0.92), (1 - smoothstep(0.1, 0.65, radius)));
    }
    float covered = within(outside, blur);
    if (covered < 0.3) discard;
    pixel = vec4(faded(inked(shade, line, blur), fading), 1) * covered;
}
