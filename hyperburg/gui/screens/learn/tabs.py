"""The help's tabs, apart from its pages, which are slow to import."""

from enum import StrEnum


class HelpTab(StrEnum):
    """The tabs of the help."""

    CONTROLS = "controls"
    SIGNS = "signs"
    RULES = "rules"
    TILES = "tiles"
    SCHOOL = "school"
