// What the passes over the props share.

in vec4 ink;
in vec3 shading;
flat in vec3 color;
flat in ivec4 about;

out vec4 pixel;

// The point of a quad, from -1 to 1 across and up.
vec2 on_quad() {
    vec4 to_edges = abs(ink);
    return vec2(to_edges.w - to_edges.y, to_edges.x - to_edges.z) / vec2(to_edges.w + to_edges.y, to_edges.x + to_edges.z);
}

bool is_cut_away() {
    return about.x == PUFF && dot(on_quad(), on_quad()) > 0.92;
}

vec3 sunlit(vec3 paint, float light) {
    return paint * mix(vec3(0.69, 0.65, 0.71), vec3(1.06, 1.03, 0.96), light);
}
