// Places a model's vertex. Light and fading are cheaper here than per pixel.

flat out int finish;
flat out vec2 fading;
flat out vec2 surface;
out vec3 color;
out vec4 ink;
out vec4 point;  // where it is on the board, and how squarely the eye looks at it

void main() {
    finish = finish_of_vertex();
    Emphasis piece = emphasis_of_vertex();
    vec3 facing = turn * normalize(normal + 1e-6);
    gl_Position = projected(moved(finish, 1 - 0.7 * fading_of(piece, 0).x), piece.cut_away);
    color = color_of_vertex(piece) * light_on(facing, finish);
    ink = edge_distances;
    point = vec4(position, (basis * facing).z);
    fading = fading_of_vertex(piece, finish, gl_Position.w);
    surface = vec2(float(dot(normal, normal) > 2), abs(normal.y));
    if (finish == BEAM) {  // It is painted as a wedge of a halo, from the middle to the edge.
        vec2 from_lamp = sign(normal.xy) * vec2(0.95, 0.3);
        ink = 1 + vec4(from_lamp.y, -from_lamp.x, -from_lamp.y, from_lamp.x);
        color *= 1.5;
        finish = HALO;
    }
}
