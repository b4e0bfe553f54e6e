// One burst of confetti, with no vertex data: every six vertices are one scrap of paper.

uniform vec4 burst;   // its middle, and its radius across and up, in clip coordinates
uniform vec2 scrap;   // half a scrap's size, across and up
uniform float share;  // how much of its life has passed
uniform vec3 player_color;

out vec3 color;

const vec2 CORNERS[] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

void main() {
    int number = gl_VertexID / 6;
    vec3 chance = fract(number * vec3(0.8192, 0.671, 0.5497));
    float heading = 6.283 * chance.x, thrown = 1 - pow(1 - share, 4);
    vec2 flown = vec2(cos(heading), 0.8 * sin(heading) + 0.55) * (0.35 + 0.65 * chance.y) * thrown;
    flown.y -= 0.7 * share * share;

    float spin = 6.283 * chance.z + share * 16 * (chance.y - 0.5);
    float flutter = 0.45 + 0.25 * sin(share * 22 + heading * 5);
    float size = smoothstep(0, 0.06, share) * (1 - smoothstep(0.55 + 0.25 * chance.z, 1, share));
    vec2 corner = mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * (CORNERS[gl_VertexID % 6] * vec2(1, flutter));
    gl_Position = vec4(burst.xy + flown * burst.zw + corner * scrap * size, 0, 1);
    color = number % 4 == 0 ? vec3(1, 0.85, 0.35) : number % 4 == 1 ? vec3(1, 0.98, 0.9) : player_color;
}
