// A cube's outer faces: a faint pane that thickens toward a bright edge.

uniform float opacity;
uniform float line_width;
uniform vec4 edge_color;

void main() {
    float bevel = 1 - clamp(min(min(edges.x, edges.y), min(edges.z, edges.w)) * 9, 0, 1);
    vec4 pane = vec4(color * color.b, 1) * (opacity + min(opacity, 0.06) * 1.5 * bevel * bevel);
    pixel = mix(pane, vec4(edge_color.rgb, 1), edge_color.a * outline(line_width * 0.6)) * strength;
}
