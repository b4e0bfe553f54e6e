// Dear ImGui's vertices, which count points from the window's top left corner.

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 vertex_place;
layout(location = 2) in vec4 vertex_color;

uniform vec2 points;

out vec2 place;
out vec4 color;

void main() {
    gl_Position = vec4((position / points * 2 - 1) * vec2(1, -1), 0, 1);
    place = vertex_place;
    color = vertex_color;
}
