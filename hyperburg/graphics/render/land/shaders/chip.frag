// A player's star, in a dark and a white line. A farmer's stands in a barn.

in vec2 point;
flat in vec3 color;
flat in vec4 shape;  // its tips, their length, the notches' distance, and whether it is a farmer

out vec4 pixel;

const float PI = 3.14159265;
const vec3 DARK = vec3(0.05, 0.06, 0.12);

// The way out of the star, and the outward normal of the nearest side.
vec3 star(vec2 at) {
    float sector = 2 * PI / shape.x, tip = round(atan(at.x, at.y + 1e-9) / sector) * sector;
    mat2 upright = mat2(cos(tip), sin(tip), -sin(tip), cos(tip));
    at = upright * at;
    vec2 side = vec2(at.x < 0 ? -1 : 1, 1), from_tip = at * side - vec2(0, shape.y);
    vec2 edge = shape.z * vec2(sin(sector / 2), cos(sector / 2)) - vec2(0, shape.y);
    vec2 normal = normalize(vec2(-edge.y, edge.x));
    float way = length(from_tip - edge * clamp(dot(from_tip, edge) / dot(edge, edge), 0, 1));
    return vec3(way * sign(dot(from_tip, normal)), (normal * side) * upright);
}

float barn(vec2 at) {
    return max(max(abs(at.x) - 0.98, -0.9 - at.y), dot(vec2(abs(at.x), at.y - 1.28), vec2(0.6, 0.8)));
}

vec4 over(vec4 under, vec3 paint, float way, float width) {
    return mix(under, vec4(paint, 1), clamp(0.5 - way / width, 0, 1));
}

void main() {
    float width = length(vec2(dFdx(point.x), dFdy(point.x))), size = shape.w > 0 ? 0.76 : 1;
    vec3 nearest = star(point / size);
    float inner = nearest.x * size, outer = shape.w > 0 ? barn(point) : inner;
    pixel = over(vec4(0), DARK, outer - 0.29 - width / 2, width * 2);
    pixel = over(pixel, shape.w > 0 ? color : vec3(1), outer - 0.26, width);
    pixel = over(pixel, DARK, outer - (shape.w > 0 ? 0.06 : 0.15), width);
    float light = 0.92 + 0.2 * dot(nearest.yz, vec2(-0.6, 0.8));
    pixel = over(pixel, color * light + 0.2 * max(1 - 2 * length(point), 0), inner, width);
}
