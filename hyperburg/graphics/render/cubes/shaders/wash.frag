// In a draft, the hidden parts of a feature: a faint wash in its rim's color.

uniform float opacity;

flat in int rim;
in float brightness;

out vec4 pixel;

void main() {
    pixel = vec4(mix(COLORS[rim], vec3(1), 0.3) * (0.3 + 0.95 * brightness), 1) * opacity;
}
