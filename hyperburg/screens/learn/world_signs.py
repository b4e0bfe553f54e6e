"""The rows of the legend that differ from world to world: terrains, tags, and a surface's marks."""

from functools import partial

from hyperburg.engine.rule_set import RuleSet
from hyperburg.rules.canyons import CANYONS
from hyperburg.rules.classic import CLASSIC
from hyperburg.scene.palette import PLAYER_LOOKS
from hyperburg.screens import badges
from hyperburg.screens.learn.pages import Sign
from hyperburg.screens.tile_game import outlines
from hyperburg.screens.tile_game.labels import Label, draw_label
from hyperburg.spaces.surface import Surface
from hyperburg.ui import draw, icons, theme
from hyperburg.ui.rect import Point, Rect

Row = tuple[Sign, str]

_ON_CUBES = {
    "road": "Road: a viaduct or stairs. A doorway on the glass is an open end.",
    "river": "River: a turquoise stream or a waterfall. A ring on the glass is an open end.",
    "city": "City: a castle, framed with battlements on an open face. A thatched hamlet only ends"
    " roads.",
    "sea": "Sea: hanging water, with a lighthouse for each port, framed with waves on an open face."
    " A pond only ends rivers.",
    "canyon": "Canyon: layered red rock round a gorge or an arch. A turquoise slot on an open face"
    " shows which way its slit runs.",
    "monastery": "Monastery: a church with violet roofs. Once held, it has a dashed diamond toward"
    " each empty neighbor.",
    "plain": "Plain: clear glass or turf. It matches only plain, and takes no chip.",
}
_REGIONS = {
    "grass": "Grass: trees and a windmill, with a scalloped ring on an open face. It pays for"
    " its cells.",
    "mountain": "Mountain: snowy peaks, with a triangle on an open face. It pays for its towns.",
    "sea": "Sea: water and a sail, with waves on an open face. It pays for its towns, and once"
    " complete for its cells too.",
    "desert": "Desert: dunes, with an octagon on an open face. It pays for its oases.",
    "town": "Town: red roofs in a tile's center. Every mountain and sea of that tile counts it.",
    "oasis": "Oasis: a pond with palms, where desert touches sea within one tile.",
}
_ON_SURFACES = {
    "road": "Road: a pale track. It ends at a hamlet, a gate or a monastery.",
    "city": "City: red roofs behind a wall. A blue banner in it pays extra.",
    "monastery": "Monastery: a church with violet roofs.",
    "meadow": "Meadow: the grass between roads and walls. Woods and fields on it mean nothing.",
}


def terrain_rows(rules: RuleSet) -> list[Row]:
    looks = _REGIONS if rules.recalls else _ON_CUBES
    looks = _ON_SURFACES if isinstance(rules.space, Surface) else looks
    extras = [kind.extra for kind in rules.kinds if kind.extra in looks]
    names = dict.fromkeys([*rules.kind_by_terrain, *rules.design.face_terrains.values(), *extras])
    return [
        (partial(badges.terrain, radius=15, name=name), looks.get(name, name.capitalize()))
        for name in names
        if name
    ]


def tag_rows(rules: RuleSet) -> list[Row]:
    if rules.recalls:
        return _region_tags(rules)
    kind = rules.kind_by_terrain.get("city", rules.kinds[0])
    name, pays = kind.terrain, kind.points(3, 0, complete=True)
    worth, when = f"→{pays}", f"at least {pays} once complete"
    if rules is CANYONS:
        worth, when = f"={pays}", f"{pays} as it stands"
    rows = [
        _tag(
            Label(name, "3", worth, 0, yours=True),
            f"A feature's tag: a {name} of 3 cells, which pays {when}. Yours are filled with your"
            " color.",
        ),
        _tag(
            Label(name, "3", worth, 1, yours=False, chips=((1, 2), (0, 1)), small=True),
            "Two chips against one: the player with fewer would get nothing. In a crowd, rivals'"
            " lesser tags are small.",
        ),
    ]
    around = len(rules.space.around(rules.space.origin))
    neighbors = f"a monastery's its neighbors, such as 3/{around}."
    if rules is CLASSIC:
        sea = Label(
            "sea", "2", f"→{rules.kind_by_terrain['sea'].points(1, 2, True)}", 1, yours=False
        )
        rows.append(_tag(sea, f"A sea's number is its ports, and {neighbors}"))
    elif meadow := rules.kind_by_terrain.get("meadow"):
        farmer = Label("meadow", "2", f"={meadow.points(1, 2, False)}", 1, yours=False)
        rows.append(_tag(farmer, f"A meadow's number is its complete cities, and {neighbors}"))
    if rules is not CANYONS:
        left = kind.points(5, 0, complete=False)
        doomed = Label(name, "5", f"={left}", 2, yours=False, doomed=True)
        rows.append(_tag(doomed, f"This can never be finished, and pays {left} at the end."))
    return rows


def _region_tags(rules: RuleSet) -> list[Row]:
    kind = next((each for each in rules.kinds if each.extra), rules.kinds[0])
    now, later = (kind.points(5, 3, complete) for complete in (False, True))
    extras = (kind.extra, "3") if kind.extra else None
    return [
        _tag(
            Label(kind.terrain, "5", f"{now}→{later}", 0, yours=True, extras=extras),
            f"A feature's tag: a {kind.terrain} of 5 cells, with the count of its towns or oases. A"
            f" recall pays {now} now, and at least {later} once it is complete.",
        ),
        (
            partial(badges.recall, radius=13, player=0, points=now),
            "Once your tile is down, each of your chips shows what it would score. Click to"
            " recall it.",
        ),
    ]


def surface_rows(rules: RuleSet) -> list[Row]:
    meadow = rules.kind_by_terrain.get("meadow")
    pays = meadow.unfinished.extra if meadow else 0
    return [
        (_legal_cell, "A framed cell with a dot: your tile fits there."),
        (
            partial(outlines.tag, text=f"+{pays}", ground=theme.TEXT),
            "On a city beside a lit meadow: what it pays the farmer. With a question mark, what"
            " it would pay once complete.",
        ),
        (
            _pointer,
            "A pointer leads to a chip, a last tile or a useful place that is out of sight, so many"
            " cells away. Click to go there; B comes back.",
        ),
    ]


def _pointer(at: Point) -> None:
    (x, y), color = at, PLAYER_LOOKS[0].color
    icons.arrow((x + 15, y), 6, 0, color)
    draw.ring(at, 12, color, 1.6)
    badges.star((x, y - 2), 7.5, 0)
    outlines.tag((x, y + 14), "12", theme.CONTROL, theme.TEXT)


def _legal_cell(at: Point) -> None:
    draw.border(Rect(*at, 0, 0).centered(36, 36), theme.ACCENT, 1.5, 0)
    draw.disc(at, 2.5, theme.ACCENT)


def _tag(label: Label, meaning: str) -> Row:
    def sign(at: Point) -> None:
        draw_label(Rect(*at, 0, 0).centered(label.width, label.height), label)

    return sign, meaning
