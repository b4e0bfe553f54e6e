layout(location = 0) in vec4 place_and_point;
layout(location = 1) in vec3 vertex_color;
layout(location = 2) in vec4 vertex_shape;

out vec2 point;
flat out vec3 color;
flat out vec4 shape;

void main() {
    gl_Position = clip(place_and_point.xy, 0);
    point = place_and_point.zw;
    color = vertex_color;
    shape = vertex_shape;
}
