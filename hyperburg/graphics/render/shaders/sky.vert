// The backdrop. Each thing on it drifts sideways as a whole, and comes round again.

layout(location = 0) in vec4 place;  // its thing's x, its own x from there, y, and its drift's speed
layout(location = 1) in vec4 color_and_depth;

uniform vec4 placing;  // the drift, the horizon, and the scale across and up
uniform float width;
uniform vec4 night;  // a color, and how far the sky is dimmed toward it

out vec3 color;

void main() {
    // Near clouds are blown faster than far ones, and the stars and the moon not at all.
    float blown = seconds * 0.006 * sqrt(max(place.w - 1, 0));
    float x = mod(place.x + placing.x * place.w + blown + width / 2, width) - width / 2 + place.y;
    gl_Position = vec4(vec2(x, place.z + placing.y) * placing.zw, 0.997 + 0.003 * color_and_depth.a, 1);
    color = mix(color_and_depth.rgb, night.rgb, night.a);
}
