"""The rows of the legend that differ from world to world: its terrains and its tags."""

from collections.abc import Mapping
from functools import partial

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game.labels import Label, draw_label
from hyperburg.gui.screens.view_help import SignRow
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.holdings import pays_as_it_stands


def terrain_rows(rules: RuleSet, looks: Mapping[str, str]) -> list[SignRow]:
    """`looks` says how each terrain is drawn."""
    extras = [kind.extra for kind in rules.kinds if kind.extra in looks]
    names = dict.fromkeys([*rules.kind_by_terrain, *rules.design.face_terrains.values(), *extras])
    return [
        (partial(badges.terrain, radius=15, name=name), looks.get(name, name.capitalize()))
        for name in names
        if name
    ]


def tag_rows(rules: RuleSet) -> list[SignRow]:
    if rules.recalls:
        return _region_tags(rules)
    kind = rules.kind_by_terrain.get("city", rules.kinds[0])
    name = kind.terrain
    pays = kind.points(3, 0, complete=True)
    worth = f"→{pays}"
    when = f"at least {pays} once complete"
    as_it_stands = pays_as_it_stands(rules)
    if as_it_stands:
        worth = f"={pays}"
        when = f"{pays} as it stands"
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
    if sea := rules.kind_by_terrain.get("sea"):
        ports = Label("sea", "2", f"→{sea.points(1, 2, True)}", 1, yours=False)
        rows.append(_tag(ports, f"A sea's number is its ports, and {neighbors}"))
    elif meadow := rules.kind_by_terrain.get("meadow"):
        farmer = Label("meadow", "2", f"={meadow.points(1, 2, False)}", 1, yours=False)
        rows.append(_tag(farmer, f"A meadow's number is its complete cities, and {neighbors}"))
    if not as_it_stands:
        left = kind.points(5, 0, complete=False)
        doomed = Label(name, "5", f"={left}", 2, yours=False, doomed=True)
        rows.append(_tag(doomed, f"This can never be finished, and pays {left} at the end."))
    return rows


def _region_tags(rules: RuleSet) -> list[SignRow]:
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


def _tag(label: Label, meaning: str) -> SignRow:
    def sign(at: Point) -> None:
        draw_label(Rect(*at, 0, 0).centered(label.width, label.height), label)

    return sign, meaning
