// The veil over a tile's ground. A lit region is left clear, and glows along its border.

uniform sampler2DArray regions;
uniform vec3 glow;

void main() {
    float light = lit(int(cell.y + 0.5), int(texture(regions, texel()).r * 255 + 0.5));
    float rim = 1 - smoothstep(0.28, 0.5, texture(paintings, texel()).a);
    pixel = light < 1 ? veil * (1 - light) : vec4(glow, 1) * (0.07 + 0.6 * rim);
}
