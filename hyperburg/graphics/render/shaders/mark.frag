// Ink, as strong as the share of the pixel that the stroke covers.

in vec4 color;
in vec2 stroke;  // The distance from the stroke's middle, and its half width.

out vec4 pixel;

void main() {
    float covered = min(stroke.x + 0.5, stroke.y) - max(stroke.x - 0.5, -stroke.y);
    pixel = vec4(color.rgb, 1) * color.a * max(covered, 0);
}
