// What every vertex of the cubes has, and what it is told about the camera and the view.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 edge_distances;
layout(location = 3) in vec3 material_slot_color;

uniform mat4 matrix;
uniform mat3 basis;      // from space to right, up, toward the eye
uniform mat3 turn;       // of the tile in hand
uniform vec4 place;      // an offset, and a scale
uniform vec3 fog_range;  // where the haze starts, where it is thickest, and how thick
uniform vec2 dusk;       // how far the scenery fades, and how far what is vivid does
uniform vec2 drawn;      // only pieces whose vividness is in this range are drawn
uniform sampler2D emphasis;

invariant gl_Position;  // A depth pass and its color pass must agree exactly.

// One row of the stage's table of emphasis. A color is 0 for none, or its place in COLORS.
struct Emphasis {
    int owner;
    float vivid;
    int rim;
    bool cut_away;
};

Emphasis emphasis_of_vertex() {
    int slot = int(material_slot_color.y);
    vec4 row = slot < 0 ? vec4(0) : texelFetch(emphasis, ivec2(slot % EMPHASIS_ROW, slot / EMPHASIS_ROW), 0);
    bool cut_away = row.a > 0 || row.g < drawn.x || row.g > drawn.y;
    return Emphasis(int(row.r * 255 + 0.5), row.g, int(row.b * 255 + 0.5), cut_away);
}

// A point in clip coordinates. What is cut away goes beyond the far plane.
vec4 projected(vec3 point, bool cut_away) {
    return cut_away ? vec4(0, 0, 2, 1) : matrix * vec4(point, 1);
}

float fog_at(float depth) {
    return fog_range.z * smoothstep(fog_range.x, fog_range.y, depth);
}

// The dusk and the haze on a piece, for `faded`.
vec2 fading_of(Emphasis piece, float depth) {
    return vec2(mix(dusk.x, dusk.y, piece.vivid), fog_at(depth) * (1 - 0.6 * piece.vivid));
}
