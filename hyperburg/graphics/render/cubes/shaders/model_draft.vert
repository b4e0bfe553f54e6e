// Places a model's vertex in a draft, with all of its color worked out here.

out vec3 color;

void main() {
    int finish = finish_of_vertex();
    vec4 state = piece_state();
    gl_Position = matrix * vec4(placed(finish), 1);
    color = color_of_vertex(state) * light_on(turn * normalize(normal + 1e-6), finish);
    // A finished picture has pen lines, which darken it, and its water deepens.
    color *= finish == WATER_SIDE ? vec3(1, 1.15 - edge_distances.x, 1 - 0.3 * edge_distances.x) : vec3(finish < CARD ? 0.92 : 1);
    color = receded(color, haze_of_vertex(state, finish, gl_Position.w));
}
