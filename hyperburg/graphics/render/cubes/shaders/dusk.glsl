// How colors fade. Dusk takes the light and leaves a trace of the hue; haze is the distant sky's.

uniform vec3 ground;  // the color of the haze

// `fading` is the dusk and the haze, each from 0 to 1.
vec3 faded(vec3 color, vec2 fading) {
    float level = dot(color, vec3(0.36, 0.48, 0.16));
    float warmth = max(color.r - color.b, 0), green = max(color.g - max(color.r, color.b), 0);
    vec3 evening = mix(vec3(0.11, 0.13, 0.37), vec3(0.37, 0.37, 0.79), level * level);
    evening += vec3(0.05, -0.02, 0) * warmth + vec3(-0.75, 0.4, 0.1) * green;
    // Blue comes first and red goes last, so that cream and orange reach blue by way of rose, never gray.
    vec3 share = fading.x + fading.x * (1 - fading.x) * vec3(0.05, 0.35, 0.9);
    return mix(mix(color, evening, share), ground, fading.y);
}
