// From the picture's points to the screen.

uniform vec4 transform;  // the scale across and up, and then a shift

// Ground that is lower in the picture counts as nearer, as if it were seen from the south.
float depth_of(vec3 place) {
    return (0.493 * place.y - place.z) / 16000;
}

vec4 to_clip_space(vec2 place, float depth) {
    return vec4(place * transform.xy + transform.zw, depth, 1);
}
