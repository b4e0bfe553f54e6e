// Only the depth is wanted: it finds the nearest translucent surface.

void main() {}
