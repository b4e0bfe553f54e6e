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
    gl_Position = projected(placed(finish), piece.cut_away);
    color = color_of_vertex(piece) * light_on(facing, finish);
    ink = edge_distances;
    point = vec4(position, (basis * facing).z);
    fading = fading_of_vertex(piece, finish, gl_Position.w);
    surface = vec2(float(dot(normal, normal) > 2), abs(normal.y));
}
