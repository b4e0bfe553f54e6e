// A chip: a faceted star on a stem. Behind something it is hollow, and its stem is dashed.

flat in vec4 color;
flat in vec4 shape;
flat in vec3 stem;
in vec2 at;

out vec4 pixel;

const vec4 INK = vec4(0.04, 0.05, 0.12, 1);

// How much of the pixel lies where a distance, in radii, is negative.
float within(float from_edge) {
    return clamp(0.5 - from_edge * stem.z, 0, 1);
}

void main() {
    // Fold the star onto one of its facets, whose tip is on the y axis.
    float sector = 3.14159 / shape.x, radius = length(at);
    float angle = atan(at.x, at.y + 1e-6), from_tip = mod(angle + sector, 2 * sector) - sector;
    vec2 folded = radius * vec2(abs(sin(from_tip)), cos(from_tip)) - vec2(0, shape.y);
    vec2 edge = shape.z * vec2(sin(sector), cos(sector)) - vec2(0, shape.y);
    float side = sign(edge.x * folded.y - edge.y * folded.x);
    float outside = side * length(folded - edge * clamp(dot(folded, edge) / dot(edge, edge), 0, 1));

    float along = clamp(dot(at, stem.xy) / max(dot(stem.xy, stem.xy), 1e-6), 0, 1);
    float off_stem = length(at - stem.xy * along) - 0.075;
    float dash = color.a > 0 ? step(0.45, fract(along * 5.5)) : 1;
    pixel = INK * 0.45 * within(off_stem - 0.09) * (1 - color.a);
    pixel = mix(pixel, vec4(color.rgb, 1), within(off_stem) * dash);

    float light = 0.93 + 0.17 * sin(angle - from_tip + sign(from_tip) * 1.1 + 2.2);
    // A white edge makes a large star stand out even to an eye that sees red as dark.
    pixel = mix(pixel, vec4(1), within(outside - 0.29) * shape.w);
    pixel = mix(pixel, INK, within(outside - mix(0.24, 0.18, shape.w)));
    pixel = mix(pixel, vec4(color.rgb * mix(light, 1, color.a), 1), within(outside - 0.04));
    pixel = mix(pixel, INK + vec4(color.rgb * 0.1, 0), color.a * within(outside + 0.13));
    // A rival's hidden chip matters least, so it is faint.
    pixel *= 1 - 0.35 * color.a * (1 - shape.w);
}
