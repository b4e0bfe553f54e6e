// A corner of the quad in which `chip.frag` draws a chip.

layout(location = 0) in vec4 place_and_point;
layout(location = 1) in vec3 vertex_color;
layout(location = 2) in vec3 vertex_shape;
layout(location = 3) in vec2 vertex_style;

out vec2 point;
flat out vec3 color;
flat out vec3 shape;
flat out vec2 style;

void main() {
    put_vertex(place_and_point.xy, 0);
    point = place_and_point.zw;
    color = vertex_color;
    shape = vertex_shape;
    style = vertex_style;
}
