"""Drawing the surfaces. What it is given is already placed, so it knows no surface's shape."""
