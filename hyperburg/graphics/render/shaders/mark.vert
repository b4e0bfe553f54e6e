// The triangles of strokes and fills, placed in pixels from the top left corner.

layout(location = 0) in vec2 position;
layout(location = 1) in vec4 vertex_color;
layout(location = 2) in vec2 vertex_stroke;

uniform float width;
uniform float height;

out vec4 color;
out vec2 stroke;

void main() {
    gl_Position = vec4(2 * position.x / width - 1, 1 - 2 * position.y / height, 0, 1);
    color = vertex_color;
    stroke = vertex_stroke;
}
