// A prop's face: its pattern, the sunlight, and a pen line along its edges.

// A point of a wall, measured from the middle of its window.
vec2 from_window(vec4 to_edges, float apart, float storey, float sill) {
    float width = to_edges.y + to_edges.w;
    float count = max(floor(width / apart), 1);
    return vec2((fract(to_edges.w / width * count) - 0.5) * width / count, mod(to_edges.x, storey) - sill);
}

// `fine` fades out what is smaller than a pixel.
vec3 patterned(int material, vec4 to_edges, float fine) {
    if (material == GATE && length(vec2((to_edges.y - to_edges.w) / 2, max(to_edges.x - 0.045, 0))) < 0.029) {
        return vec3(0.27, 0.17, 0.13);
    }
    if (material == MASONRY || material == GATE) {
        float course = to_edges.x / 0.017;
        float stone = floor(to_edges.w / 0.03 + 0.5 * floor(course));
        float tint = fract(floor(course) * 0.37 + stone * 0.61);
        return color * (1 - fine * (0.12 * step(fract(course), 0.2) + 0.07 * tint));
    }
    if (material == SHINGLES) {
        return color * (1 + fine * 0.16 * (0.5 - fract(to_edges.x / 0.016)) + to_edges.x * 1.2);
    }
    bool arches = material == ARCHES;
    vec2 at = arches ? from_window(to_edges, 0.05, 0.135, 0.075) : from_window(to_edges, 0.03, 0.044, 0.026);
    if (arches && at.y > -0.04 && length(vec2(at.x, max(at.y, 0))) < 0.011) {
        return vec3(0.36, 0.29, 0.42);
    }
    if (material == WINDOWS && abs(at.x) < 0.0052 && abs(at.y) < 0.009 && to_edges.z + at.y > 0.014) {
        float lamp = awake() * smoothstep(0.4, 0.7, sin(seconds * 0.2 + (to_edges.w - at.x) * 310 + (to_edges.x - at.y) * 90 + color.b * 40));
        return mix(color, mix(vec3(0.33, 0.24, 0.24), vec3(1.15, 0.8, 0.2), lamp), 0.3 + 0.6 * fine);
    }
    return color;
}

void main() {
    int material = about.x;
    vec4 to_edges = abs(ink);
    vec4 inked = mix(vec4(1), to_edges, step(0, ink));
    float width = max(length(fwidth(to_edges.xw)) / 2, 1e-5);
    float fine = 1 - smoothstep(0.003, 0.009, width);
    float line = min(min(inked.x, inked.y), min(inked.z, inked.w));
    float light = material == CARD ? 0.95 : smoothstep(-0.1, 0.85, shading.x);
    vec3 paint = patterned(material, to_edges, fine);
    if (material == PUFF) {  // A scalloped ball of leaves or wool.
        vec2 at = on_quad();
        float radius = length(at) / (0.92 + 0.08 * abs(sin(atan(at.y, at.x) * 4.5 + color.g * 50)));
        if (radius > 1) discard;
        float from_sun = length(at - vec2(-0.35, 0.45));
        line = (1 - radius) * (to_edges.w + to_edges.y) / 2 + 0.0022 * smoothstep(-0.4, 0.8, at.y);
        light = 0.85 - 0.6 * smoothstep(0.95, 1.15, from_sun);
        paint += vec3(0.13, 0.12, 0.01) * (1 - smoothstep(0.5, 0.62, from_sun));
    } else if (about.w == 1) {
        line = min(line, abs(shading.y) * 0.011);
    }
    paint = sunlit(paint, light) * under_clouds() * (material < CARD ? 0.86 + 0.14 * smoothstep(0, 0.05, shading.z) : 1);
    float stroke = (1 - smoothstep(0.0028 - width, 0.0028 + width, line)) * (0.35 + 0.5 * fine);
    pixel = vec4(mix(paint, paint * vec3(0.36, 0.28, 0.28), stroke), 1);
}
