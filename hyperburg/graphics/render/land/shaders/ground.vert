// A vertex of a cell's ground, which is already placed in the picture.

layout(location = 0) in vec3 place;
layout(location = 1) in vec4 vertex_ground;
layout(location = 2) in vec2 vertex_cell;

uniform float depth_offset;  // pushes the ground back, to settle what hides what in one plane
uniform float sink;          // times the cell's value, how far the soil is shifted down

out vec4 ground;     // the painting's point, the distance to the cell's border, and the light
flat out vec2 cell;  // the painting's kind, and a value

void main() {
    vec3 sunk = place - vec3(0, 1, 2) * sink * vertex_cell.y;
    put_vertex(sunk.xy, depth_of(sunk - vec3(0, 0, depth_offset)));
    ground = vertex_ground;
    cell = vertex_cell;
}
