// The veil over all that is not lit. A cell's value has a bit for each lit region, and above
// those a bit for each that is half lit.

uniform vec4 veil;

float lit(int value, int region) {
    return max(float(value >> region & 1), 0.55 * float(value >> (region + MAX_REGIONS) & 1));
}
