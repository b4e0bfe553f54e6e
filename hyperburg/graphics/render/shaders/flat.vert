// Triangles that are already placed and colored.

layout(location = 0) in vec2 position;
layout(location = 1) in vec3 vertex_color;

out vec3 color;

void main() {
    gl_Position = vec4(position, 0, 1);
    color = vertex_color;
}
