// The world's clock. At 0 everything is at rest, exactly as it was built.

uniform float seconds;

// From 0 to 1, as the world wakes. Whatever has no place in the picture at rest is scaled by this.
float awake() {
    return smoothstep(0, 2.5, seconds);
}

// A swing between -1 and 1, at so many radians a second.
float swing(float speed, float phase) {
    return awake() * sin(seconds * speed + phase);
}
