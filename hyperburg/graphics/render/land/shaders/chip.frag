// A player's star, outlined in dark and white. A farmer's star stands in a barn. A chip that is
// out of sight is hollow: just a line of its player's color.

in vec2 point;
flat in vec3 color;
flat in vec3 shape;  // the number of tips, their length, and the notches' distance
flat in vec2 style;  // whether the chip is a farmer, and whether it is hollow

out vec4 pixel;

const float PI = 3.14159265;
const vec3 DARK = vec3(0.05, 0.06, 0.12);

// Return the signed distance to the star's outline, and the outward normal of the nearest side.
vec3 star(vec2 at) {
    float sector = 2 * PI / shape.x;
    float tip = round(atan(at.x, at.y + 1e-9) / sector) * sector;
    mat2 upright = mat2(cos(tip), sin(tip), -sin(tip), cos(tip));
    at = upright * at;
    vec2 side = vec2(at.x < 0 ? -1 : 1, 1);
    vec2 from_tip = at * side - vec2(0, shape.y);
    vec2 edge = shape.z * vec2(sin(sector / 2), cos(sector / 2)) - vec2(0, shape.y);
    vec2 normal = normalize(vec2(-edge.y, edge.x));
    float away = length(from_tip - edge * clamp(dot(from_tip, edge) / dot(edge, edge), 0, 1));
    return vec3(away * sign(dot(from_tip, normal)), (normal * side) * upright);
}

// Return the signed distance to the barn's outline.
float barn(vec2 at) {
    float walls = max(abs(at.x) - 0.98, -0.9 - at.y);
    return max(walls, dot(vec2(abs(at.x), at.y - 1.28), vec2(0.6, 0.8)));
}

// Paint over a pixel wherever a signed distance is negative, with an edge `width` wide.
vec4 over(vec4 under, vec3 paint, float away, float width) {
    return mix(under, vec4(paint, 1), clamp(0.5 - away / width, 0, 1));
}

void main() {
    bool is_farmer = style.x > 0;
    float width = length(vec2(dFdx(point.x), dFdy(point.x)));
    float size = is_farmer ? 0.76 : 1;
    vec3 nearest = star(point / size);
    float to_star = nearest.x * size;
    float to_outline = is_farmer ? barn(point) : to_star;
    pixel = over(vec4(0), DARK, to_outline - (is_farmer ? 0.29 : 0.34) - width / 2, width * 2);
    if (style.y > 0 && !is_farmer) {
        pixel = over(pixel, color, to_star - 0.16, width);
        pixel = over(pixel, DARK, to_star + 0.06, width);
        return;
    }
    pixel = over(pixel, is_farmer ? color : vec3(1), to_outline - (is_farmer ? 0.26 : 0.31), width);
    pixel = over(pixel, DARK, to_outline - (is_farmer ? 0.06 : 0.15), width);
    float light = 0.92 + 0.2 * dot(nearest.yz, vec2(-0.6, 0.8));
    pixel = over(pixel, color * light + 0.2 * max(1 - 2 * length(point), 0), to_star, width);
    if (style.y > 0) {
        pixel = over(pixel, DARK, to_star + 0.17, width);
    }
}
