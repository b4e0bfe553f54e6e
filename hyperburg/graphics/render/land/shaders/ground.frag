// A tile's painted ground, with the props' shadows; or in a draft, with simple seams.

uniform sampler2D shadows;
uniform vec4 shadowing;  // a pixel's size in the shadow texture, the blur, and the strength

void main() {
    vec3 color = texture(paintings, texel()).rgb * ground.w;
#ifdef DRAFT
    color *= 1 - 0.4 * below(ground.z, 0.002, 1.5 * fwidth(ground.z) + 1e-5);
#else
    vec2 blur = shadowing.xy * shadowing.z;
    float shade = texture(shadows, in_picture + blur).r + texture(shadows, in_picture - blur).r;
    color *= mix(vec3(1), vec3(0.68, 0.69, 0.75), shade * shadowing.w / 2) * under_clouds();
#endif
    pixel = vec4(color, 1);
}
