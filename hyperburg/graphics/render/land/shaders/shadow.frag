void main() {
    if (is_cut_away()) discard;
    pixel = vec4(shading, 1);
}
