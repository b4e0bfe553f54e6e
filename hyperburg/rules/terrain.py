"""The terrains, and the letters that tiles are written in."""

from enum import StrEnum


class Terrain(StrEnum):
    PLAIN = "plain"
    ROAD = "road"
    RIVER = "river"
    CITY = "city"
    SEA = "sea"
    MONASTERY = "monastery"


BY_LETTER = dict(zip("PRVCSM", Terrain, strict=True))
FACE_LETTERS = "PRVCS"

CHIP_NAMES = {
    Terrain.ROAD: "thief",
    Terrain.RIVER: "pirate",
    Terrain.CITY: "knight",
    Terrain.SEA: "sailor",
    Terrain.MONASTERY: "monk",
}
