uniform sampler2D picture;

in vec2 place;
in vec4 color;

out vec4 pixel;

void main() {
    pixel = color * texture(picture, place);
}
