// Stone, plaster, tiles and rock, with pen lines and lit windows.

const vec3 LAMPLIGHT = vec3(1, 0.8, 0.3), DARK_WINDOW = vec3(0.33, 0.22, 0.3), TIMBER = vec3(0.6, 0.31, 0.15);

void main() {
    vec4 to_edges = abs(ink), lines = mix(vec4(1), to_edges, step(0, ink));
    float blur = cells_per_pixel(), width = to_edges.y + to_edges.w, close = clamp(1.6 - blur * 110, 0, 1);
    float line = min(min(lines.x, lines.y), min(lines.z, lines.w));
    line = surface.x > 0.5 ? min(line, abs(point.w) * 0.014) : line;

    // Courses of stone, rows of tiles, strata and paving are all stripes.
    bool stone = finish == MASONRY || finish == GATE;
    float strata = point.y * 13 + 0.4 * wave(point.x * 1.4 + point.z * 1.1);
    float course = finish == ROCK ? strata : stone ? point.y / 0.03 : finish == PAVED ? to_edges.w / 0.035 : to_edges.x / 0.022;
    float joint = finish == ROCK ? 0.1 * step(0.6, fract(course)) : 0.14 * close * step(fract(course), 0.25);
    vec3 shade = color * (stone || finish == ROCK || finish == PAVED || finish == SHINGLES ? 1 - joint : 1);
    shade *= finish == SHINGLES ? 0.97 + to_edges.x * 1.3 : 1;

    float lit = 0;
    if (finish == WINDOWS || finish == ARCHES || finish == GATE) {
        vec4 bay = finish == WINDOWS ? vec4(0.058, 0.075, 0.0095, 0.017) : vec4(0.08, 0.125, 0.014, 0.03);
        bay = finish == GATE ? vec4(width, 2 * (to_edges.x + to_edges.z) - 0.08, 0.042, 0.06) : bay;
        float count = max(floor(width / bay.x), 1);
        vec2 at = vec2(to_edges.w / width * count, to_edges.z / bay.y), off = (fract(at) - 0.5) * vec2(width / count, bay.y);
        float arch = max(length(vec2(off.x, max(bay.z - off.y - bay.w, 0))) - bay.z, off.y - bay.w);
        float pane = within(arch, blur) * (finish == GATE ? 1 : step(bay.w + 0.006, to_edges.x + off.y));
        float chance = noise(floor(at) + floor(width * 300 + 0.3));
        // Each lamp wavers, and now and then one is put out or lit. In the dusk they burn steadily.
        float change = awake() * (1 - fading.x) * smoothstep(0.55, 0.75, wave(seconds * 0.03 + chance * 17));
        float waver = awake() * (1 - fading.x) * 0.12 * (1 + wave(seconds * 0.3 + chance * 29));
        lit = pane * mix(step(0.45, chance), step(chance, 0.45), change) * (1 - waver) * float(finish != GATE);
        shade = mix(shade, DARK_WINDOW, pane * 0.9);
    }
    if (finish == SCAFFOLD) {  // More is to be built here.
        vec2 grid = abs(fract((surface.y > 0.5 ? point.xz : vec2(point.x + point.z + 0.5, point.y)) * 7 + 0.5) - 0.5);
        float beam = min(min(grid.x, grid.y) / 7 - 0.006, abs(grid.x - grid.y) / 10 - 0.003);
        shade = mix(shade, TIMBER, 0.75 * within(beam, blur));
    }
    shade = faded(inked(shade, line, blur), fading);
    pixel = vec4(mix(shade, LAMPLIGHT, lit * (1 - 0.45 * fading.x) * (1 - fading.y)), 1);
}
