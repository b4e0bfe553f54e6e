"""Paint the menus' pictures into `hyperburg/gui/widgets/art_files/`.

Run: python tools/make_art.py [START ...]

Given the starts of some names, such as `world` or `bust-easy`, it paints only those pictures.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from art import effects, emblems, opponents, towers
from art.sketch import Box, Sketch
from PIL import Image

from hyperburg.core.rules import RULE_SETS
from hyperburg.gui.screens.menus.world_show import SHOWN_WORLDS
from hyperburg.gui.widgets.art import ART_FOLDER
from hyperburg.gui.window.offscreen import open_offscreen

Job = tuple[str, Callable[[], Image.Image]]
"""A picture's name, and the function that paints it."""


def _sketched(name: str, sketch: Sketch, box: Box, scale: float) -> Job:
    """Return the job that paints a box of a sketch, with `scale` pixels to a unit."""
    return name, partial(sketch.picture, box, scale)


def jobs() -> Iterator[Job]:
    """Yield every picture that the window uses. The scales suit a 4K screen."""
    from art import worlds  # GL needs its context first.

    for level, character in opponents.CHARACTERS.items():
        for beaten in (False, True):
            name = f"{level}-beaten" if beaten else level
            figure = opponents.figure(character, beaten)
            yield _sketched(f"figure-{name}", figure, opponents.FIGURE_BOX, 2.5)
            yield _sketched(
                f"bust-{name}", opponents.bust(character, beaten), opponents.BUST_BOX, 2
            )
    for number, color in enumerate(emblems.PLAYER_COLORS):
        yield _sketched(f"person-{number}", emblems.person(color), emblems.EMBLEM_BOX, 4)
        for state in ("lit", "dark"):
            tower = towers.tower(color, is_lit=state == "lit")
            yield _sketched(f"tower-{number}-{state}", tower, towers.TOWER_BOX, 2.5)
    yield _sketched("tower-empty", towers.empty_site(), towers.TOWER_BOX, 2.5)
    yield _sketched("seal", towers.seal(), towers.SEAL_BOX, 3)
    for paint in (
        *(emblems.play, emblems.friends, emblems.learn, emblems.daily),
        *(emblems.puzzle, emblems.school, emblems.cup, emblems.crown),
    ):
        yield _sketched(f"emblem-{paint.__name__}", paint(), emblems.EMBLEM_BOX, 4)
    for count in (1, 2, 3):
        yield _sketched(f"cubes-{count}", emblems.cubes(count), (-34, -14, 34, 14), 4)
    for name in emblems.GLYPHS:
        yield _sketched(f"glyph-{name}", emblems.glyph(name), emblems.GLYPH_BOX, 4)
    yield _sketched("island", emblems.island(), emblems.ISLAND_BOX, 3)
    yield "logo", effects.logo
    yield "glow", effects.glow
    yield "rays", effects.rays
    yield "sky", worlds.sky
    for world in RULE_SETS:
        yield f"world-{world}", partial(worlds.card, world)
    for world in SHOWN_WORLDS:
        yield f"scene-{world}", partial(worlds.scene, world)


def main() -> None:
    """Paint and save the pictures that the arguments name, or all of them."""
    starts = tuple(sys.argv[1:]) or ("",)
    with closing(open_offscreen()):
        for name, paint in jobs():
            if name.startswith(starts):
                paint().save(ART_FOLDER / f"{name}.webp", quality=85, alpha_quality=80)


if __name__ == "__main__":
    main()
