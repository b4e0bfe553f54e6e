// A vertex of the glow along the world's border.

layout(location = 0) in vec2 place;
layout(location = 1) in vec3 vertex_color;

out vec3 color;

void main() {
    put_vertex(place, 0.99);
    color = vertex_color;
}
