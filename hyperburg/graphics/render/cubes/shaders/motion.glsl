// How the models move. Nothing that gets a rim leaves its place, so rims and picking stay right.

uniform float rise;  // the share of their height that a landing tile's buildings have reached

const float BEAM_LENGTH = 0.62, BEAM_HALF_WIDTH = 0.13;

// A number that differs from place to place, so that things do not move in step.
float phase_of_vertex() {
    return dot(position + place.xyz, vec3(2.3, 1.1, 3.7));
}

// A card's outline as it is now. `wind` is 1, or less in the dusk.
vec3 moved_outline(int finish, float wind) {
    vec3 outline = normal;
    float phase = phase_of_vertex();
    if (finish == FLAG) {
        outline.y += wind * outline.x * 0.2 * swing(2.6, phase - outline.x * 7);
        outline.x *= 1 + wind * 0.06 * swing(1.7, phase);
    } else if (finish == SAIL) {
        float angle = seconds * 0.45;
        outline.xy = mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * outline.xy;
    } else if (finish == FROND && outline.z > 0) {  // A palm's stand out toward the eye; a cactus's do not.
        outline.y += wind * outline.x * 0.14 * swing(1.3, phase);
    } else if (finish == PUFF && color_of_vertex(Emphasis(0, 0, 0, false)).b > 0.9) {  // Spray boils.
        outline.xy *= 1 + wind * 0.22 * swing(3.4, phase * 23);
    } else if (finish == PUFF) {
        outline.x += wind * 0.005 * swing(1.1, phase * 2);
    } else if (finish == HALO) {
        outline.xy *= 1 + wind * 0.14 * swing(1.2, phase);
    } else if (finish == BEAM) {
        float angle = seconds * 0.6 + phase;
        vec3 ahead = basis * vec3(cos(angle), 0, sin(angle));
        vec3 across = vec3(normalize(vec2(-ahead.y, ahead.x) + 1e-6), 0);
        outline = wind * awake() * (ahead * sign(outline.x) * BEAM_LENGTH + across * sign(outline.y) * BEAM_HALF_WIDTH);
    }
    return outline;
}

// Where a vertex is now. What stands above a tile's middle rises from there, but not the frames.
vec3 moved(int finish, float wind) {
    float risen = position.y > 0 && finish < COLLAR ? rise : 1;
    vec3 outline = is_card(finish) ? moved_outline(finish, wind) * risen : vec3(0);
    return placed(position * vec3(1, risen, 1), outline);
}
