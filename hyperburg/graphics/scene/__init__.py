"""What is to be drawn: meshes, the camera, picking, and what each view emphasizes. No GL."""
