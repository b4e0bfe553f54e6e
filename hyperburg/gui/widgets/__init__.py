"""The panels' toolkit, on Dear ImGui. Lengths are in points: pixels divided by the scale."""
