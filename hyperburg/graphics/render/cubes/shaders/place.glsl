// What every vertex of the cubes has, and is told of the camera and the view.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 edge_distances;
layout(location = 3) in vec3 material_slot_color;

uniform mat4 matrix;
uniform mat3 basis;      // from space to right, up, toward the eye
uniform mat3 turn;       // of the tile in hand
uniform vec4 place;      // an offset, and a scale
uniform vec3 fog_range;  // where it starts, where it is thickest, and how thick
uniform float scenery;
uniform float white;
uniform sampler2D emphasis;

invariant gl_Position;  // A depth pass and its color pass must agree exactly.

// The color of its piece's owner, or black; and how vivid the piece is: 1 if it is held.
vec4 piece_state() {
    int slot = int(material_slot_color.y);
    return slot < 0 ? vec4(0) : texelFetch(emphasis, ivec2(slot % EMPHASIS_ROW, slot / EMPHASIS_ROW), 0);
}

float fog_at(float depth) {
    return fog_range.z * smoothstep(fog_range.x, fog_range.y, depth);
}

// How far a piece has receded into the sky, from 0 to 1.
float haze_at(vec4 state, float depth) {
    float away = (1 - scenery) * mix(1 - scenery, 1, white);  // In a young field, hardly at all.
    return 1 - (1 - away * (1 - state.a * (1 - white))) * (1 - 0.64 * fog_at(depth));
}
