// Lays a finished picture, premultiplied, on whatever is there.

uniform sampler2D picture;
uniform float opacity;

in vec2 place;

out vec4 pixel;

void main() {
    pixel = texture(picture, place) * opacity;
}
