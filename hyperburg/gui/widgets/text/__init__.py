"""Text in any script, and editing it.

Dear ImGui draws one glyph for each character, from left to right and in one font. That is enough
for Latin, Greek and Cyrillic. Any other text is shaped and drawn here, with HarfBuzz.
"""
