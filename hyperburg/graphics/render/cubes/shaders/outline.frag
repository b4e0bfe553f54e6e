// Round each held model in a mask: a line in its holder's color, and a shadow outside that.
// Both lie a little behind the model, so the depth test keeps them off it and off what is nearer.

uniform sampler2D mask;
uniform vec3 depths;  // the farthest depth, the depth's whole range, and a step of the mask
uniform vec4 reach;   // of the line across and up; and the shadow's, in lines; then how far behind
uniform vec3 clip;    // z over w is the first, plus the second over the depth

in vec2 place;

out vec4 pixel;

const vec2 ROUND[8] = vec2[](
    vec2(1, 0), vec2(0.71, 0.71), vec2(0, 1), vec2(-0.71, 0.71),
    vec2(-1, 0), vec2(-0.71, -0.71), vec2(0, -1), vec2(0.71, -0.71)
);

vec4 texel(vec2 at) {
    ivec2 size = textureSize(mask, 0);
    return texelFetch(mask, clamp(ivec2(at * size), ivec2(0), size - 1), 0);
}

// How much of the ring of some reach round this pixel is on a model. Every holder's color is bright.
float coverage(float lines) {
    float sum = 0;
    for (int i = 0; i < 8; i++) {
        vec3 color = textureLod(mask, place + ROUND[i] * reach.xy * lines, 0).rgb;
        sum += max(color.r, max(color.g, color.b));
    }
    return sum;
}

void main() {
    vec4 nearest = vec4(0);
    float caster = 0;
    for (int i = 0; i < 8; i++) {
        vec4 close = texel(place + ROUND[i] * reach.xy * 1.15);
        nearest = close.a > nearest.a ? close : nearest;
        caster = max(caster, texel(place + ROUND[i] * reach.xy * reach.z).a);
    }
    bool in_line = nearest.a > 0 && (caster - nearest.a) * depths.y < reach.w;
    if (caster + nearest.a == 0) discard;
    pixel = vec4(0.04, 0.05, 0.14, 1) * min(0.3 * coverage(reach.z) + 0.5 * float(in_line), 0.8);
    pixel = mix(pixel, vec4(nearest.rgb, 1), in_line ? min(0.75 * coverage(1), 1) : 0);
    float depth = depths.x - (in_line ? nearest.a : caster) * depths.y + reach.w;
    gl_FragDepth = (clip.x + clip.y / depth) / 2 + 0.5;
}
