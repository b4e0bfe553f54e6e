// Where a model's vertex goes, and what it is made of.

int finish_of_vertex() {
    return int(material_slot_color.x) % OWNED;
}

bool is_card(int finish) {
    return (finish >= CARD && finish <= FROND) || finish == PUFF || finish == LAMP || finish == HALO || finish == BEAM;
}

// A card's outline is in the eye's own directions.
vec3 placed(vec3 point, vec3 outline) {
    return (turn * point + outline * basis) * place.w + place.xyz;
}

// Where a vertex is at rest. A card's outline travels in its normal's place.
vec3 placed(int finish) {
    return placed(position, is_card(finish) ? normal : vec3(0));
}

bool has_owners_color(Emphasis piece) {
    return material_slot_color.x >= OWNED && piece.owner > 0;
}

vec3 color_of_vertex(Emphasis piece) {
    int code = int(material_slot_color.z);
    return has_owners_color(piece) ? COLORS[piece.owner] : vec3(code >> 16, code >> 8 & 255, code & 255) / 255;
}

// Lamps shine through the dusk, and so does whatever shows who holds a feature; pennants a little.
vec2 fading_of_vertex(Emphasis piece, int finish, float depth) {
    bool shines = finish == LAMP || (has_owners_color(piece) && piece.rim > 0);
    return fading_of(piece, depth) * vec2(mix(shines ? 0.55 : finish == FLAG ? 0.85 : 1, 1, dusk.y), 1);
}

// A low, warm sun that follows the camera, a violet shade, and a rosy glow from the clouds.
vec3 light_on(vec3 facing, int finish) {
    float sun = smoothstep(-0.15, 0.6, dot(basis * facing, vec3(-0.66, 0.42, 0.5)) + 0.22 * facing.y);
    sun = finish == PAVED || finish == SCAFFOLD || finish == WHEEL ? 0.55 + 0.45 * sun : sun;
    vec3 light = mix(vec3(0.75, 0.67, 0.8), vec3(1.1, 1.06, 0.98), sun) + vec3(0.26, 0.14, 0.08) * max(-facing.y, 0);
    bool wet = finish >= WATER_TOP && finish <= STREAM;
    return is_card(finish) || finish > HALO ? vec3(1) : wet ? mix(vec3(0.74, 0.86, 0.96), vec3(1.04), sun) : light;
}
