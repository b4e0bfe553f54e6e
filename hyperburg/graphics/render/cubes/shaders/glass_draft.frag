// A cube's outer faces in a draft: a flat pane, and an edge of a guessed width.

uniform float opacity;
uniform vec4 edge_color;
uniform float edge_scale;  // about how many pixels a cell covers

void main() {
    float inside = min(min(edges.x, edges.y), min(edges.z, edges.w));
    float edge = edge_color.a * clamp(0.8 - inside * edge_scale, 0, 1);
    pixel = mix(vec4(color * color * vec3(0.9, 0.95, 1.15), 1) * opacity, vec4(edge_color.rgb, 1), edge) * clarity;
}
