// Seas, falls and streams. Their `ink` holds coordinates, except on a sea's top.

uniform float opacity;

const vec3 FOAM = vec3(0.95, 1, 1), SHORE = vec3(0.6, 0.92, 1), SUNLIT = vec3(0.16, 0.68, 1), ABYSS = vec3(0.1, 0.25, 0.8);

void main() {
    float blur = cells_per_pixel(), along = point.x + point.z, ripple = wave(along * 6.7 + seconds * 0.22), alpha = 1, foam;
    vec3 shade = color;
    if (finish == WATER_TOP) {
        float shore = (ink.x > 0 ? ink.x : 1) + 0.005 * (ripple + wave((point.x - point.z) * 5.5 - seconds * 0.17));
        shade = mix(shade, SHORE, 0.7 * (1 - smoothstep(0, 0.11, shore)));
        vec2 at = vec2(point.x - point.z, along) * vec2(4.2, 5);  // Little waves, as on an old map.
        at.x += 0.5 * floor(at.y);
        vec2 off = fract(at) - 0.5;
        float crest = within(abs(off.y + 0.13 * wave(off.x * 2.5 + seconds * 0.3)) / 7 - 0.007, blur * 1.5);
        crest *= step(abs(off.x), 0.34) * step(0.4, noise(floor(at))) * step(0.05, shore);
        foam = max(within(shore - 0.014, blur), 0.75 * crest);
    } else if (finish == WATER_SIDE) {  // The depth, and whether it is cut open.
        float depth = ink.x + 0.008 * ripple, grazing = (1 - abs(point.w)) * (1 - abs(point.w));
        float band = mix(depth, (floor(depth * 7) + 0.5) / 7, 0.6);
        shade = mix(mix(SUNLIT, shade, smoothstep(0, 0.24, band)), ABYSS, smoothstep(0.2, 0.66, band));
        shade += 0.09 * smoothstep(0.3, 0.9, wave(along * 3.4 + depth * 1.2 + seconds * 0.07) * wave(along * 1.3 + depth * 0.6 - seconds * 0.04)) * max(1 - 2 * depth, 0);
        shade = mix(shade, SHORE, 0.42 * grazing * grazing * (1 - ink.y));
        shade += 0.09 * ink.y * step(0.5, fract((along + point.y) * 9));
        foam = within(depth - 0.011, blur);
        alpha = mix(max(opacity * opacity, 0.7), 1, max(0.5 * grazing, foam));
    } else {  // A stream has the way along it and across it, its steepness, and its side.
        vec4 at = finish == FALL ? vec4(point.y * 0.5, (point.x - point.z * 0.6) * 12, 1, 0) : ink;
        // A fall runs down, and a stream toward where its signed way along is greater.
        at.x = finish == FALL ? at.x + seconds * 0.15 : abs(at.x) - sign(at.x) * seconds * 0.15;
        float across = (at.y + 0.12 * wave(at.x * 3.3)) * 3 + 0.5;
        float dash = smoothstep(0.35 - 0.5 * at.z, 0.6 - 0.4 * at.z, wave(at.x * 3.8 + noise(vec2(floor(across), step(0, at.w)))));
        foam = dash * (1 - smoothstep(0.18, 0.34, abs(fract(across) - 0.5))) * (0.55 + 0.3 * at.z);
        foam = max(foam, 0.6 * (1 - at.z) * smoothstep(0.84, 0.92, abs(at.y)));
    }
    pixel = vec4(faded(mix(shade, FOAM, foam), fading), 1) * alpha;
}
