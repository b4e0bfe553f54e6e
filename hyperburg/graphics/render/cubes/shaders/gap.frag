// A small cube that stands for an empty cell: faint panes, and edges that are solid or dashed.

uniform float opacity;
uniform float line_width;
uniform vec4 edge_color;
uniform float dashes;  // how many dashes an edge has; 0 for a solid edge

void main() {
    vec2 to_edges = min(edges.xy, edges.zw);
    float along = (to_edges.x < to_edges.y ? edges.y : edges.x) / (edges.x + edges.z);
    float edge = outline(line_width) * step(fract(along * dashes + 0.3), 0.6);
    pixel = vec4(edge_color.rgb, 1) * max(opacity * color.b, edge * edge_color.a) * (gl_FrontFacing ? 1 : 0.3);
}
