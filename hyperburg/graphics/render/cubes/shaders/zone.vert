// Places a vertex of a zone or of the glass. Light and fading are cheaper here than per pixel.

flat out int material;
flat out vec4 holder;
out vec3 color;
out vec4 edges;
out vec2 weave;
out float clarity;

void main() {
    material = int(material_slot_color.x);
    Emphasis piece = emphasis_of_vertex();

    bool upright = material >= TOWN_WALL;
    vec3 facing = upright ? normal : turn * normal;
    gl_Position = projected((upright ? position : turn * position) * place.w + place.xyz, piece.cut_away);

    float light = 0.68 + 0.40 * max(dot(basis * facing, vec3(-0.42, 0.62, 0.66)), 0) + 0.08 * facing.y;
    vec2 fading = fading_of(piece, gl_Position.w);
    color = MATERIAL_COLORS[material] * light;
    holder = vec4(faded(COLORS[piece.owner], fading * 0.6), float(piece.rim > 0));
    clarity = 1 - min(1.4 * fog_at(gl_Position.w), 0.9);
    if (material == GLASS) {
        holder.a *= piece.vivid;
    } else {
        color = faded(color, fading);
    }

    edges = edge_distances;
    vec3 axis = abs(normal);
    weave = axis.y > 0.9 ? position.xz : axis.x > axis.z ? position.zy : position.xy;
}
