// The veil over a prop, which is clear if the prop's region is lit.

void main() {
    if (is_cut_away()) discard;
    pixel = veil * (1 - lit(about.z, about.y));
}
