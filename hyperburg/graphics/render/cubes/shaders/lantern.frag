// A disk of the board's picture in daylight, which fades out toward its edge.

uniform sampler2D picture;
uniform vec4 disk;  // its middle and its two radii, as shares of the picture

in vec2 place;

out vec4 pixel;

void main() {
    float light = 1 - smoothstep(0.38, 1, length((place - disk.xy) / disk.zw));
    pixel = vec4(texture(picture, place).rgb, 1) * light;
}
