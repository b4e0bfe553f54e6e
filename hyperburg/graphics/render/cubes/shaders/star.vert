// One box for each chip, around its star and its stem. Lengths are in pixels, from the top left.

layout(location = 0) in vec4 middle_and_foot;
layout(location = 1) in vec4 radius_depth_color;  // the color is a place in COLORS; then 1 if it is large
layout(location = 2) in vec3 star_shape;          // its number of tips, and its outer and inner radius

uniform vec2 size;

flat out vec4 color;  // and 1 if the star is hollow
flat out vec4 shape;  // and 1 if the star is large
flat out vec3 stem;  // the way to the foot in radii, and the radius in pixels
out vec2 at;         // from the star's middle, in radii, with y up

void main() {
    vec2 middle = middle_and_foot.xy, foot = middle_and_foot.zw;
    float radius = radius_depth_color.x, reach = radius * (star_shape.y + 0.4);
    vec2 corner = mix(min(middle - reach, foot - 3), max(middle + reach, foot + 3), vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4((corner / size * 2 - 1) * vec2(1, -1), 0, 1);

    // Hollow only if both the foot and the stem's middle are behind something.
    vec2 halfway = mix(foot, middle, 0.4);
    float hides = max(depth_that_hides(vec2(foot.x, size.y - foot.y) / size), depth_that_hides(vec2(halfway.x, size.y - halfway.y) / size));
    color = vec4(COLORS[int(radius_depth_color.z)], float(radius_depth_color.y > hides));
    shape = vec4(star_shape, radius_depth_color.w);
    stem = vec3((foot - middle) * vec2(1, -1) / radius, radius);
    at = (corner - middle) * vec2(1, -1) / radius;
}
