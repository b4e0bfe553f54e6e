// What every surface of a model is given.

flat in int finish;
flat in vec2 fading;   // the dusk and the haze
flat in vec2 surface;  // whether it is curved, and how nearly level it is
in vec3 color;
in vec4 ink;  // the distance to the bottom, right, top and left edge; negative where that has no line
in vec4 point;

uniform float line_width;

out vec4 pixel;  // premultiplied

float noise(vec2 at) {
    vec2 p = fract(at * vec2(0.1731, 0.3197) + 0.37);
    return fract((p.x * 31.7 + p.y * 17.3) * (p.x + p.y + 3.1));
}

// Much like a sine with a period of 1, and far cheaper on a software renderer.
float wave(float x) {
    float t = abs(fract(x) * 2 - 1);
    return t * t * (6 - 4 * t) - 1;
}

// How much of a pixel `blur` wide lies where `from_edge` is negative.
float within(float from_edge, float blur) {
    return clamp(0.5 - from_edge / blur, 0, 1);
}

// A pen line in a darker shade, where `from_edge` is 0.
vec3 inked(vec3 shade, float from_edge, float blur) {
    float pen = min(0.0034, blur * 0.62 * line_width);
    return shade * mix(vec3(1), vec3(0.42, 0.3, 0.33), within(from_edge - pen, blur) * clamp(1.05 - blur * 22, 0.3, 0.85));
}

float cells_per_pixel() {
    return max(length(fwidth(point.xyz)) * 0.62, 1e-5);
}
