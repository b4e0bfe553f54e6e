// What every surface of a zone, and the glass, is given.

flat in int material;
flat in vec4 holder;  // the color of who holds the piece, and 1 if anybody does
in vec3 color;
in vec4 edges;
in vec2 weave;
in float clarity;  // what the haze leaves of the glass

out vec4 pixel;  // premultiplied

// 1 on a polygon's edge, fading to 0 so many pixels inside it.
float outline(float width) {
    vec4 pixels = edges / max(fwidth(edges), 1e-6);
    return clamp(width + 0.3 - min(min(pixels.x, pixels.y), min(pixels.z, pixels.w)), 0, 1);
}
