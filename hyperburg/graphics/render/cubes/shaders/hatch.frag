// Stripes on a road, river or building where it really lies behind the city or sea that it is
// drawn over, as hidden lines are dashed on a plan.

uniform sampler2D mask;  // of those cities and seas
uniform vec3 depths;
uniform float line_width;

in float nearness;

out vec4 pixel;

void main() {
    float before = (texelFetch(mask, ivec2(gl_FragCoord.xy), 0).a - nearness) * depths.y;
    float stripe = step(0.55, fract((gl_FragCoord.x + gl_FragCoord.y) / (7 * line_width)));
    pixel = vec4(0.08, 0.09, 0.26, 1) * (0.06 + 0.36 * stripe) * step(0.3, before);
}
