// Writes the board's depth, so that the board hides what is drawn next as it would in one picture.

in vec2 place;

void main() {
    gl_FragDepth = min((clip.x + clip.y / depth_that_hides(place)) / 2 + 0.5, 1);
}
