"""The controls, text and shapes that screens are made of, on top of Dear ImGui."""
