// Places a model's vertex in a draft, with all of its color worked out here.

out vec3 color;

void main() {
    int finish = finish_of_vertex();
    Emphasis piece = emphasis_of_vertex();
    gl_Position = projected(placed(finish), piece.cut_away);
    color = color_of_vertex(piece) * light_on(turn * normalize(normal + 1e-6), finish);
    // A finished picture has pen lines, which darken it, and its water deepens.
    color *= finish == WATER_SIDE ? vec3(1, 1.15 - edge_distances.x, 1 - 0.3 * edge_distances.x) : vec3(finish < CARD ? 0.92 : 1);
    color = faded(color, fading_of_vertex(piece, finish, gl_Position.w));
}
