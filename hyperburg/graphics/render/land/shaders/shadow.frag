// A prop's shadow, drawn white on a black canvas.

void main() {
    if (is_cut_away()) discard;
    pixel = vec4(shading, 1);
}
