"""The illustrated rules of the school game."""

SCHOOL_PARAGRAPHS = (
    "A duel on squared paper. The center square belongs to both players. Red starts, and they take"
    " turns to fill an empty square that touches one of their own, by a side or a corner.",
    "Nobody may pass. A player who has no move loses, unless the board is full: that is a draw.",
    "So wall the other in. A wall must be joined side to side, or they slip through a corner.",
)
SCHOOL_SIZE = 5
_SCHOOL_GAME = [
    (3, 1), (2, 3), (1, 1), (3, 4), (2, 1), (4, 3), (1, 3), (4, 4),
    (1, 2), (2, 4), (1, 4), (3, 3), (4, 1), (3, 2), (4, 2),
]  # fmt: skip
SCHOOL_EXAMPLES = {
    "Red to move: the dots show where.": _SCHOOL_GAME[:4],
    "Blue is walled in and has no move: Red wins.": _SCHOOL_GAME,
}
