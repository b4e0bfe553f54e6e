// One flat color, for whatever is too small or too quick to show detail.

uniform float opacity;

void main() {
    pixel = vec4(mix(ground, color, strength * opacity), 1);
}
