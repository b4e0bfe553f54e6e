// A cell's outline, perhaps dashed, and a translucent fill inside it. The cell's value is the
// number of dashes around it, or 0 for a solid line.

uniform vec3 color;
uniform float line_width;  // in pixels
uniform float inset;       // in the tile's units
uniform float fill_opacity;

const float TAU = 6.2831853;

void main() {
    float width = pixel_width();
    float line = below(abs(ground.z - inset), 0.5 * line_width * width, width);
    if (cell.y > 0.5) {
        line *= step(fract(atan(ground.y, ground.x) / TAU * cell.y), 0.58);
    }
    float fill = fill_opacity * (1 - below(ground.z, inset, width));
    pixel = vec4(color, 1) * max(line, fill);
}
