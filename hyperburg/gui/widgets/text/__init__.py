"""Text in any script, and editing it.

Dear ImGui sets one glyph for each character, from left to right and in one font. That is enough for
the game's own words. A name or a path that needs more is shaped and drawn here, with HarfBuzz.
"""
