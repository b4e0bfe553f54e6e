// From the picture's points to the screen.

uniform vec4 transform;  // the scale across and up, and then a shift

out vec2 in_picture;  // as shares of its width and height

// Ground that is lower in the picture counts as nearer, as if it were seen from the south.
float depth_of(vec3 place) {
    return (0.493 * place.y - place.z) / 16000;
}

void put_vertex(vec2 place, float depth) {
    gl_Position = vec4(place * transform.xy + transform.zw, depth, 1);
    in_picture = gl_Position.xy / 2 + 0.5;
}
