// Haze takes the light and keeps the hue, so that what recedes is a town at twilight, not gray.

uniform vec3 ground;
uniform float silhouettes;  // 1 in the chips view

vec3 receded(vec3 color, float haze) {
    vec3 twilight = ground * 0.6 + color * mix(vec3(0.13, 0.1, 0.2), vec3(0.12, 0.13, 0.2), silhouettes);
    float warmth = max(color.r - color.b, 0) * (1 - silhouettes);
    color += (color - dot(color, vec3(0.36, 0.42, 0.22))) * 0.7 * haze * (1 - silhouettes);
    return mix(color, twilight + vec3(0.36, 0.05, -0.1) * warmth * (1.08 - haze), haze);
}
