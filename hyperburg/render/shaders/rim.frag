// The rim in its holder's color round a held road or river.

void main() {
    pixel = vec4(mix(BACKGROUND, holder.rgb, strength), 1);
}
