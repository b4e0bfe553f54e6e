// What the passes over the cells' ground share.

uniform sampler2DArray paintings;
uniform float extent;

in vec4 ground;
flat in vec2 cell;

out vec4 pixel;

vec3 texel() {
    return vec3(ground.xy / extent * 0.5 + 0.5, cell.x);
}

// A pixel's width across the nearest border, in the tile's units.
float pixel_width() {
    return max(length(vec2(dFdx(ground.z), dFdy(ground.z))), 1e-5);
}

// How much of a pixel lies below a limit, given how fast the value changes.
float below(float value, float limit, float width) {
    return clamp((limit - value) / width + 0.5, 0, 1);
}
