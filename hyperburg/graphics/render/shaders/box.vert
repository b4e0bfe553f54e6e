// A strip of two triangles that covers a box within the viewport.

uniform vec4 box;  // left, bottom, right and top, as shares of the viewport

out vec2 place;

void main() {
    place = mix(box.xy, box.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(place * 2 - 1, 0, 1);
}
