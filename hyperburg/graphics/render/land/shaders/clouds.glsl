// The shadows of clouds, which drift across the picture.

uniform vec2 cloud_scale;  // the picture's width and height over its height, or 0 for no clouds

in vec2 in_picture;

// What the clouds leave of the light on this pixel.
vec3 under_clouds() {
    vec2 at = in_picture * cloud_scale * 7 - seconds * vec2(0.14, 0.04);
    float cover = sin(at.x + 1.3 * sin(at.y * 0.9)) * sin(at.y * 1.3 + sin(at.x * 0.7 + seconds * 0.04));
    return 1 - vec3(0.19, 0.16, 0.07) * awake() * smoothstep(0.2, 0.65, cover);
}
