// Places a model's vertex. Light and haze are cheaper here than per pixel.

flat out int finish;
flat out vec3 facts;  // its haze, whether it is curved, and which way its surface faces up
out vec3 color;
out vec4 ink;
out vec4 point;  // where it is in the field, and how squarely the eye looks at it

void main() {
    finish = finish_of_vertex();
    vec4 state = piece_state();
    vec3 facing = turn * normalize(normal + 1e-6);
    gl_Position = matrix * vec4(placed(finish), 1);
    color = color_of_vertex(state) * light_on(facing, finish);
    ink = edge_distances;
    point = vec4(position, (basis * facing).z);
    float curved = float(dot(normal, normal) > 2);
    facts = vec3(haze_of_vertex(state, finish, gl_Position.w), curved, abs(normal.y));
}
