// What is painted on the glass: each open face's frame. And the halos of lamps.

uniform float opacity;
uniform float panes;     // the opacity of the color inside a frame
uniform float large_frames;  // how much is left of a frame that goes around a whole face
uniform float widest;    // the half width of the widest frame to draw; if small, nothing else is
uniform float far_side;  // how much is left of a frame that is seen from within its cube

void main() {
    vec2 at = abs(ink.xy);  // On a frame, the place on its face; then half its width.
    float half_width = ink.z, along = min(at.x, at.y), square = max(at.x, at.y) - half_width;
    float from_edge = finish == RING_FRAME ? length(at) - half_width
        : finish == DOORWAY_FRAME ? max(square, length(vec2(at.x, max(ink.y, 0))) - half_width)
        : finish == SLIT_FRAME ? length(vec2(max(at.x - half_width + 0.1, 0), at.y)) - 0.1
        : finish == SCALLOP_FRAME ? length(at) - half_width + 0.05 * pow(abs(fract(along / max(max(at.x, at.y), 1e-4) * 1.5) * 2 - 1), 2)
        : finish == TRIANGLE_FRAME ? max((ink.y + 2 * at.x - half_width) * 0.45, -ink.y - half_width * 0.85)
        : finish == OCTAGON_FRAME ? max(square, (at.x + at.y) * 0.71 - half_width)
        : square;
    // Measured in pixels, so that a frame that is seen at a slant or from afar stays bold.
    float blur = max(length(vec2(dFdx(from_edge), dFdy(from_edge))), 1e-5), thick = clamp(blur * 0.85 * line_width, 0.009, 0.03);
    float teeth = finish == BATTLEMENT_FRAME ? 0.028 * clamp(0.5 + 3 * wave(along * 7), 0, 1)
        : finish == WAVE_FRAME ? 0.034 * pow(abs(fract(along * 7) * 2 - 1), 2)
        : 0;
    float band = max(from_edge - thick, -from_edge - thick - teeth);

    float pane = panes * (half_width > 0.4 ? mix(0.35 + 0.65 * smoothstep(-0.16, 0, from_edge), 1, panes) : 1);
    pixel = vec4(color, 1) * pane * within(from_edge, blur);
    pixel = mix(pixel, vec4(color * 0.12, 0.5), within(band - blur * line_width, blur));
    pixel = mix(pixel, vec4(color, 1), within(band, blur)) * (gl_FrontFacing ? 1 : far_side);
    if (finish == COLLAR) {  // The way along it, how far it stands out, and whose collar it is.
        float rim = ink.z < BATTLEMENT_FRAME - 0.5 ? 1 : 0.7 + 0.3 * clamp(wave(ink.x * 7) * (ink.z < WAVE_FRAME - 0.5 ? 9 : 1), -1, 1);
        pixel = vec4(color * 0.85, 1) * 0.85 * step(ink.y, rim);
    }
    bool is_large = finish == COLLAR ? ink.z > RING_FRAME + 0.5 : half_width > 0.2 && finish != SLIT_FRAME;
    pixel *= opacity * (is_large ? large_frames : 1) * max(1 - 1.1 * fading.x, 0) * (1 - fading.y);
    if (finish == HALO) {
        vec4 sides = abs(ink);
        float light = max(1 - length(vec2(sides.w - sides.y, sides.x - sides.z)) / (sides.x + sides.z), 0);
        pixel = vec4(color, 0.25) * light * light * 0.6 * (1 - 0.8 * fading.x) * (1 - fading.y);
    }
    pixel *= float(widest >= 1 || (finish > COLLAR && half_width < widest) || finish == SLIT_FRAME);
}
