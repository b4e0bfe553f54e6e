// A vertex of a prop: a rigid offset from its anchor, whose place and axes are in a texture.
// `picking.py` repeats the placing, so that a click finds the prop that is drawn.

layout(location = 0) in vec3 built_offset;
layout(location = 1) in vec3 vertex_normal;  // for a card, its corner
layout(location = 2) in vec3 vertex_color;
layout(location = 3) in vec4 vertex_ink;
layout(location = 4) in vec3 owner;      // anchor, material and region

uniform sampler2D anchor_table;
uniform float first_anchor;
uniform float anchors_per_tile;
uniform float rise;  // the share of their height that a landing tile's props have reached

out vec4 ink;            // the distances to the bottom, right, top and left edges; negative for no line
out vec3 shading;        // how it faces the sun and the eye, and its height
flat out vec3 color;
flat out ivec4 about;    // material, region, its cell's value, and whether it is curved

// Return the part of a direction in the picture that lies along the ground.
vec3 along_ground(vec2 direction, vec3 normal) {
    return vec3(direction, 0) - normal * dot(direction, normal.xy);
}

void main() {
    int anchor = int(first_anchor + owner.x) + gl_InstanceID * int(anchors_per_tile);
    ivec2 at = ivec2(anchor % ANCHORS_PER_ROW * 3, anchor / ANCHORS_PER_ROW);
    vec4 foot = texelFetch(anchor_table, at, 0);
    vec4 east = texelFetch(anchor_table, at + ivec2(1, 0), 0);
    vec4 normal = texelFetch(anchor_table, at + ivec2(2, 0), 0);
    mat3 axes = mat3(east.xyz, cross(normal.xyz, east.xyz), normal.xyz);
    int material = int(owner.y);
    vec3 offset = built_offset * vec3(1, 1, rise);
    vec2 corner = material >= CARD ? vertex_normal.xy * foot.w * rise : vec2(0);
    vec3 place = foot.xyz + axes * offset * foot.w;
#ifdef WIND
    // Gusts cross the picture. They move a prop by a pixel or two, so picking ignores them.
    float phase = dot(foot.xy, vec2(-0.013, 0.006));
    if (material == PUFF) {
        corner.x += 0.08 * offset.z * foot.w * swing(1.2, phase + offset.x * 20);
    } else if (material == CARD && offset.z > 0) {  // A banner.
        corner.y += 0.16 * corner.x * swing(2.6, phase * 5 - vertex_normal.x * 7);
    } else {
        corner.x += 0.12 * corner.y * swing(1.2, phase);
    }
#endif

    ink = vertex_ink;
    color = vertex_color * mix(1, normal.w, 0.7);
    about = ivec4(material, owner.z, east.w + 0.5, dot(vertex_normal, vertex_normal) > 1.2);
#ifdef SHADOW
    place += (along_ground(vec2(0.62, -0.22), normal.xyz) - normal.xyz) * offset.z * foot.w;
    shading = vec3(smoothstep(0.08, 0.35, normal.z));
    put_vertex(place.xy + (material == PUFF ? corner : vec2(0)), normal.z > 0.05 ? 0 : 2);
#else
    // Ground that faces down would show only roofs, so there they lean the more.
    vec3 lean = along_ground(vec2(0, LEAN - min(normal.y, 0)), normal.xyz);
    lean *= smoothstep(0.15, 0.8, normal.z);
    place += lean * offset.z * foot.w;
    float nearer = 1.1 * abs(corner.x) + (material == CARD ? max(corner.y, 0) : 0);
    if (material == CARD) {  // It stands up the way that the houses do.
        vec2 rise = (normal.xyz + lean).xy + vec2(0, 1e-3);
        vec2 up = normalize(rise);
        corner = corner.x * vec2(up.y, -up.x) + corner.y * up * (offset.z > 0 ? 1 : length(rise));
    }
    vec3 facing = normalize(axes * vertex_normal + 1e-9);
    vec3 sun = normalize(along_ground(vec2(-0.62, -0.42), normal.xyz) + 0.66 * normal.xyz);
    shading = vec3(dot(facing, sun), dot(facing, normalize(vec3(0, 0, 1) - lean * normal.z)), offset.z);
    put_vertex(place.xy + corner, depth_of(place + vec3(0, 0, nearer)));
#endif
}
