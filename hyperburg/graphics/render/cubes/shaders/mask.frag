// The mask from which rims are drawn. Its channels are: 1 on a feature; the brightness of a hidden
// part, or 0 on a visible one; the rim's place in COLORS; and how near the feature is.

uniform vec2 depths;  // the farthest depth of any feature, and their whole range

flat in int rim;
in float brightness;
in vec3 seen;

out vec4 pixel;

void main() {
    bool hidden = seen.z > depth_that_hides(seen.xy / seen.z / 2 + 0.5);
    float nearness = (depths.x - seen.z) / depths.y;
    pixel = vec4(1, hidden ? max(brightness, 0.1) : 0, rim / 255.0, nearness);
}
