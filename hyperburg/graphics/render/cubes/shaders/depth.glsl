// Reads how far away the board's nearest model is.

uniform sampler2D board_depth;
uniform vec2 clip;        // z over w is the first number, plus the second over the depth
uniform vec2 tolerance;   // a thing is hidden only this far behind: in cells, and per cell of depth

// The depth beyond which a thing at this place in the picture is hidden.
float depth_that_hides(vec2 place) {
    float depth = clip.y / (textureLod(board_depth, place, 0).r * 2 - 1 - clip.x);
    return depth + tolerance.x + tolerance.y * depth;
}
