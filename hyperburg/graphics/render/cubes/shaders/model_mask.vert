// The mask from which held models are outlined: their holder's color, and how near they are.

uniform vec3 depths;  // the farthest depth, the depth's whole range, and a step of the mask
uniform float all_outlined;  // 1 if what nobody holds is outlined too

flat out vec3 holder;
out float nearness;

void main() {
    int finish = finish_of_vertex();
    vec4 state = piece_state();
    gl_Position = matrix * vec4(placed(finish), 1);
    nearness = max((depths.x - gl_Position.w) / depths.y, depths.z);
    holder = (state.r + state.g > 0 ? state.rgb : vec3(1)) * (1 - 0.3 * fog_at(gl_Position.w));
    if (state.a + all_outlined < 0.9 || finish == FROND || finish == PUFF || finish == LAMP || finish == WHEEL) {
        gl_Position.z = 2 * gl_Position.w;  // Beyond the far plane.
    }
}
