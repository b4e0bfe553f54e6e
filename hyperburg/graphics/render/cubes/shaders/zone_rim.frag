// The rim in its holder's color round a held road or river.

void main() {
    if (holder.a == 0) discard;  // Or the inside of a tube that nobody holds would show black.
    pixel = vec4(mix(ground, holder.rgb, strength), 1);
}
