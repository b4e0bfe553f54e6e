void main() {
    if (is_cut_away()) discard;
    pixel = veil * (1 - lit(about.z, about.y));
}
