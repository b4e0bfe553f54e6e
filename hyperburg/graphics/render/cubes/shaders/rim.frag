// Around each feature in a mask: a solid rim where it is visible, and a dashed rim and a faint wash
// where it is hidden. A shadow sets the rim off. See mask.frag for the mask's channels.

uniform sampler2D mask;
uniform float width;       // of a rim, in pixels
uniform float depth_step;  // a part this much nearer than another gets a rim against it
uniform float wash;        // the opacity of hidden parts

in vec2 place;

out vec4 pixel;

const vec2 AROUND[8] = vec2[](
    vec2(0.92, 0.38), vec2(0.38, 0.92), vec2(-0.38, 0.92), vec2(-0.92, 0.38),
    vec2(-0.92, -0.38), vec2(-0.38, -0.92), vec2(0.38, -0.92), vec2(0.92, -0.38)
);
const vec4 SHADOW = vec4(0.04, 0.05, 0.14, 1);

// The middle of this pixel, in the mask.
vec2 here() {
    return floor(place * textureSize(mask, 0)) + 0.5;
}

vec4 texel(vec2 offset) {
    return texelFetch(mask, clamp(ivec2(here() + offset), ivec2(0), textureSize(mask, 0) - 1), 0);
}

// 1 if a neighbor's rim reaches over this pixel. Within a silhouette only visible parts have rims.
float casts_rim(vec4 neighbor, vec4 own) {
    return neighbor.r * float(own.r == 0 || (neighbor.g == 0 && neighbor.a > own.a + depth_step));
}

vec3 color_of(vec4 feature) {
    return COLORS[int(feature.b * 255 + 0.5)];
}

void main() {
    vec4 own = texel(vec2(0));
    vec4 nearest = vec4(0);
    vec2 inward = vec2(0);
    float close = 0, visible = 0, shadow = 0;
    for (int i = 0; i < 8; i++) {
        vec4 neighbor = texel(AROUND[i] * width);
        float casts = casts_rim(neighbor, own);
        nearest = casts > 0 && neighbor.a >= nearest.a ? neighbor : nearest;
        inward += casts * AROUND[i];
        close += casts;
        visible += casts * float(neighbor.g == 0);
        vec4 farther = texel(AROUND[i] * (width + 1.3));
        shadow += casts_rim(farther, own) * (farther.g == 0 ? 1 : 0.5);
    }
    bool solid = 2 * visible >= close;
    float along = abs(inward.x) > abs(inward.y) ? here().y : here().x;
    float ink = solid ? min(close * 0.48, 1) : clamp(close * 0.48 - 0.4, 0, 0.95) * step(fract(along / (3.2 * width)), 0.58);

    pixel = vec4(mix(color_of(own), vec3(1), 0.3) * (0.3 + 0.95 * own.g), 1) * wash * float(own.g > 0);
    // A dark line inside the rim too keeps a red rim apart from red roofs.
    float inside = texel(vec2(1, 0)).r * texel(vec2(-1, 0)).r * texel(vec2(0, 1)).r * texel(vec2(0, -1)).r;
    float inner_line = own.r * (1 - inside) * (own.g == 0 ? 0.4 : 0.2);
    pixel = mix(pixel, SHADOW, max(min(0.3 * shadow, solid ? 0.7 : 0.45), inner_line));
    pixel = mix(pixel, vec4(mix(color_of(nearest), vec3(1), solid ? 0.06 : 0.5), 1), ink);
}
