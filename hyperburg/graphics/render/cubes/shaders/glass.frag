// A cube's outer faces: a faint pane with a glint, that thickens toward a bright edge.

uniform float opacity;
uniform float line_width;
uniform vec4 edge_color;  // of a cube that has no holder's color

void main() {
    vec2 to_edges = min(edges.xy, edges.zw);
    float inside = min(to_edges.x, to_edges.y), corner = clamp(3.2 - 25 * max(to_edges.x, to_edges.y), 0, 1);
    float bevel = 1 - clamp(inside * 9, 0, 1), slant = edges.x - edges.y;
    float glint = (step(abs(slant - 0.62), 0.045) + step(abs(slant - 0.73), 0.012)) * step(0.04, inside);
    vec4 pane = vec4(color * color * vec3(0.9, 0.95, 1.15), 1) * (opacity + min(opacity, 0.06) * (1.6 * bevel * bevel + 0.9 * glint));
    vec4 ink = vec4(mix(edge_color.rgb, holder.rgb, min(holder.a * 9, 1)), edge_color.a * (1 + 2 * holder.a));
    float edge = min(ink.a * (1 + 0.6 * corner), 1) * outline(line_width * (0.6 + 0.6 * corner + 0.6 * holder.a));
    // A dark fringe keeps the edge visible against the bright horizon.
    pane = mix(pane, vec4(0.1, 0.12, 0.28, 1), 0.4 * edge_color.a * outline(line_width * 1.7));
    pixel = mix(pane, vec4(ink.rgb, 1), edge) * clarity;
}
