// Places a vertex of a feature that gets a rim, whether it is a model or a zone.

uniform float is_model;
uniform vec2 clip;        // z over w is the first number, plus the second over the depth
uniform float advance;    // how many cells nearer the depth test takes it to be

flat out int rim;
out float brightness;
out vec3 seen;  // clip x and y, and the depth

void main() {
    int finish = is_model > 0 ? finish_of_vertex() : SMOOTH;
    Emphasis piece = emphasis_of_vertex();
    // A rim would drown what is so slender, or has holes in it.
    bool is_slender = finish == FROND || finish == SAIL || finish == PUFF || finish == LAMP || finish == WHEEL;
    gl_Position = projected(placed(finish), is_slender || piece.cut_away);
    seen = gl_Position.xyw;
    if (advance > 0 && seen.z > 1) {
        gl_Position.z = (clip.x + clip.y / (seen.z - advance)) * seen.z;
    }
    rim = piece.rim;
    vec3 color = is_model > 0 ? color_of_vertex(piece) : vec3(0.8);
    brightness = dot(color * light_on(normalize(normal + 1e-6), finish), vec3(0.36, 0.48, 0.16));
}
