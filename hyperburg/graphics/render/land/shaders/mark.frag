// A cell where the tile fits: an outline and a dot. Without `filling`, the outline of a tile.

uniform vec3 color;
uniform float filling;
uniform float opacity;

void main() {
    float width = pixel_width(), inset = filling * 0.05;
    float line = below(abs(ground.z - inset), 0.005 + width * (2 - 1.5 * filling), width);
    line = max(line, filling * below(length(ground.xy), 0.03 + 0.6 * width, width));
    float fill = filling * (1 - below(ground.z, inset, width)) * mix(0.5, 0.22, min(ground.z / 0.3, 1));
    pixel = mix(vec4(0.4, 0.48, 0.8, 1) * fill, vec4(color, 1), line) * opacity;
}
