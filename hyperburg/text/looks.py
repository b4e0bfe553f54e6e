"""How each terrain looks on a tile, for the help."""

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.messages import Message
from hyperburg.text.terrains import terrain_name
from hyperburg.text.translation import translate

_MONASTERY = Message("Monastery: a church with violet roofs.")
_ON_CUBES = {
    "road": Message("Road: a bridge or stairs. A doorway on the glass is an open end."),
    "river": Message("River: a stream or a waterfall. A ring on the glass is an open end."),
    "city": Message(
        "City: a castle, with battlements around an open side. A town only ends roads."
    ),
    "sea": Message(
        "Sea: hanging water, with a lighthouse for each port, and waves around an open side."
        " A spring only ends rivers."
    ),
    "canyon": Message(
        "Canyon: red rock. A turquoise slot on an open side shows which way it runs."
    ),
    "monastery": _MONASTERY,
    "plain": Message("An empty side is clear glass. It matches only another empty side."),
}
_IN_DISCOVERY = {
    "grass": Message("Grassland: trees and a windmill, with a wavy ring on an open side."),
    "mountain": Message("Mountain: snowy peaks, with a triangle on an open side."),
    "sea": Message("Sea: water and a sail, with waves on an open side."),
    "desert": Message("Desert: dunes, with an octagon on an open side."),
    "town": Message("Town: red roofs. It counts for each mountain and sea on its tile."),
    "oasis": Message("Oasis: a pond with palms, where desert touches sea on one tile."),
}
_ON_SURFACES = {
    "road": Message("Road: a pale track. It ends at a village, a gate or a monastery."),
    "city": Message("City: red roofs behind a wall. A blue banner in it pays extra."),
    "monastery": _MONASTERY,
    "meadow": Message("Meadow: the grass between roads and walls. Its woods mean nothing."),
}


def looks_of(rules: RuleSet) -> dict[str, str]:
    """Return a sentence on how each terrain of a world looks on a tile, by the terrain's id.

    A terrain that has no description gets only its name.
    """
    looks = _ON_CUBES if rules.space.dimensions == 3 else _ON_SURFACES
    looks = _IN_DISCOVERY if rules.recalls else looks
    extras = [kind.extra for kind in rules.kinds if kind.extra and kind.extra in looks]
    terrains = [*rules.kind_by_terrain, *rules.design.face_terrains.values(), *extras]
    return {
        terrain: translate(looks[terrain]) if terrain in looks else terrain_name(terrain)
        for terrain in terrains
    }
