// Places a vertex, and works out its light, emphasis and fog: all cheaper here than per pixel.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 edge_distances;
layout(location = 3) in vec2 material_and_slot;

uniform mat4 matrix;
uniform mat3 basis;      // from space to right, up, toward the eye
uniform mat3 turn;       // of the tile in hand
uniform vec4 place;      // an offset, and a scale
uniform vec3 fog_range;  // where it starts, where it is thickest, and how thick
uniform float scenery;
uniform float white;
uniform float holders;
uniform float swell;     // in cells, plus as much per cell of depth: the rim round a held tube
uniform sampler2D emphasis;

flat out int material;
flat out vec4 holder;
out vec3 color;
out vec4 edges;
out vec2 weave;
out float strength;

invariant gl_Position;  // The depth pass and the color pass must agree exactly.

void main() {
    material = int(material_and_slot.x);
    int slot = int(material_and_slot.y);
    vec4 state = slot < 0 ? vec4(0) : texelFetch(emphasis, ivec2(slot % EMPHASIS_ROW, slot / EMPHASIS_ROW), 0);
    holder = vec4(state.rgb, holders * step(0.9, state.a));

    bool upright = material >= TOWN_WALL;
    vec3 facing = upright ? normal : turn * normal;
    gl_Position = matrix * vec4((upright ? position : turn * position) * place.w + place.xyz, 1);
    if (swell > 0) {
        float rim = upright || holder.a == 0 ? 0 : swell * (1 + 0.06 * gl_Position.w);
        gl_Position += matrix * vec4(facing * rim, 0);
    }

    vec3 seen = basis * facing;
    float light = 0.68 + 0.40 * max(dot(seen, vec3(-0.42, 0.62, 0.66)), 0) + 0.08 * facing.y;
    color = mix(MATERIAL_COLORS[material], vec3(1), white) * light;

    float vivid = material == GLASS ? 1 : mix(scenery, 1, state.a * (1 - white));
    // What recedes also loses its color, or orange would turn to mud on the blue ground.
    vec3 slate = vec3(0.72, 0.80, 1.0) * dot(color, vec3(0.42, 0.5, 0.22));
    color = mix(color, slate, 0.6 * (1 - vivid) * (1 - white));
    strength = vivid * (1 - fog_range.z * smoothstep(fog_range.x, fog_range.y, gl_Position.w));

    edges = edge_distances;
    vec3 axis = abs(normal);
    weave = axis.y > 0.9 ? position.xz : axis.x > axis.z ? position.zy : position.xy;
}
