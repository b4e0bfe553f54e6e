from itertools import combinations

import pytest
from support.games import knotted_game

from hyperburg.core.seats import Seat
from hyperburg.gui.widgets import draw
from hyperburg.gui.widgets.frame import frame

NAMES = [
    "W" * 40,
    "Александра Константиновна Преображенская",
    "%s ## ../ a\nb \x1b[31m".ljust(40, "m"),
]
NAMES += ["Maximilian Alexander von Hohenzollern-Si", "##"]
ROWS = (
    "coach move",
    "try again ",
    "lead chart",
    "held ",
    "log ",
    "choice ",
    "final ",
    "tile in hand",
    "last tile",
)


@pytest.mark.parametrize(
    ("width", "height", "scale"),
    [(1024, 640, 1), (1024, 640, 2), (1920, 1080, 1.5), (3840, 2160, 2)],
)
def test_nothing_overlaps_or_is_cut_off(player, monkeypatch, width, height, scale):
    spilled, text_in = set(), draw.text_in

    def checked(rect, words, *rest, **named):
        if not draw.fits(words, draw.SMALLEST_TEXT, rect):
            spilled.add(words)
        text_in(rect, words, *rest, **named)

    def check():
        fixed = {n: r for n, r in player.controls.items() if not n.startswith(ROWS)}
        assert all(
            frame.area.inset(-1).holds(r.start) and frame.area.inset(-1).holds(r.end)
            for r in fixed.values()
        )
        assert [
            (a, b) for a, b in combinations(fixed, 2) if fixed[a].inset(0.1).overlaps(fixed[b])
        ] == []
        assert player.screen.field.locator.rect.width >= 440 and spilled == set()

    monkeypatch.setattr(draw, "text_in", checked)
    game = knotted_game(39, players=5, moves=40)
    game.reseat(map(Seat, NAMES))
    player.start(game, view="chips")
    player.resize(width, height, scale)
    assert frame.scale == min(scale, width / 1024)
    for keys in (["Tab", "s"], ["Return"], ["space"]):
        player.press(*keys)
        check()
    player.click("review")
    check()
