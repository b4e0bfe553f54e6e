"""Hyperburg's terrains, and the letters that tiles are written in."""

from enum import StrEnum


class Terrain(StrEnum):
    """What a zone is made of."""

    PLAIN = "plain"
    ROAD = "road"
    RIVER = "river"
    CITY = "city"
    SEA = "sea"
    MONASTERY = "monastery"


BY_LETTER = dict(zip("PRVCSM", Terrain, strict=True))
FACE_LETTERS = "PRVCS"
