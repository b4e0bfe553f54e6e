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

void main() {
    vec4 nearest = vec4(0);
    float lined = 0, shadowed = 0, caster = 0;
    for (int i = 0; i < 8; i++) {
        vec4 near = texture(mask, place + ROUND[i] * reach.xy);
        vec2 between = ROUND[i] * 0.92 + ROUND[i].yx * vec2(-0.38, 0.38);
        float far = texture(mask, place + between * reach.xy * reach.z).a;
        nearest = near.a > nearest.a ? near : nearest;
        caster = max(caster, far);
        lined += sign(near.a);
        shadowed += sign(far);
    }
    if (lined + shadowed == 0) discard;
    bool in_line = lined > 0 && (caster - nearest.a) * depths.y < reach.w;
    pixel = vec4(0.04, 0.05, 0.14, 1) * min(0.2 + 0.2 * shadowed, 0.8);
    pixel = mix(pixel, vec4(nearest.rgb, 1), in_line ? min(lined * 0.62, 1) : 0);
    float depth = depths.x - (in_line ? nearest.a : caster) * depths.y + reach.w;
    gl_FragDepth = (clip.x + clip.y / depth) / 2 + 0.5;
}
