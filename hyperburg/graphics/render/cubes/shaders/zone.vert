// Places a vertex of a zone or the glass. Light, emphasis and fog are cheaper here than per pixel.

uniform float under_sky;  // 1 among models, where it must recede as they do
uniform float holders;
uniform float swell;  // in cells, plus as much per cell of depth: the rim round a held tube

flat out int material;
flat out vec4 holder;
out vec3 color;
out vec4 edges;
out vec2 weave;
out float strength;

void main() {
    material = int(material_slot_color.x);
    vec4 state = piece_state();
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
    vec3 hazy = receded(MATERIAL_COLORS[material] * light * 0.85, haze_at(state, gl_Position.w));
    // What recedes gets a stronger color, or orange would turn to mud on the blue ground.
    color += (color - dot(color, vec3(0.33))) * 0.55 * (1 - vivid);
    strength = vivid * (1 - fog_at(gl_Position.w));
    if (under_sky > 0 && material != GLASS) {
        color = hazy;
        strength = 1;
    }

    edges = edge_distances;
    vec3 axis = abs(normal);
    weave = axis.y > 0.9 ? position.xz : axis.x > axis.z ? position.zy : position.xy;
}
