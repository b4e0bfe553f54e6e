"""The rules written a second time, plainly and slowly, sharing no code with the package.

Tiles are text here, and every question is answered by a fresh flood fill.
"""

from collections import Counter
from itertools import product

STEPS = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]
ZONES = ["+x", "-x", "+y", "-y", "+z", "-z", "center"]
NAMES = {"R": "road", "V": "river", "C": "city", "S": "sea", "M": "monastery"}


def neighbor(cell, face):
    return tuple(a + b for a, b in zip(cell, STEPS[face], strict=True))


def letter(text, zone):
    return text.replace("/", "")[zone]


def opposite(a, b):
    """Return whether two zones are opposite faces. Zone 6 is the center."""
    return 6 not in (a, b) and a ^ 1 == b


def rotations(text):
    """Return the text of each different way in which a tile can lie."""
    found = [text]
    for each in found:
        for order in ((0, 1, 5, 4, 2, 3), (4, 5, 2, 3, 1, 0)):  # Quarter turns about x and y.
            turned = "".join(each[face] for face in order) + each[6:]
            if turned not in found:
                found.append(turned)
    return found


def is_bend(text, line):
    """Return whether exactly two faces, which touch, have the road's or river's letter `line`."""
    faces = [face for face in range(6) if text[face] == line]
    return len(faces) == 2 and not opposite(*faces)


def joined(text, a, b):
    """Return whether two zones of one tile are directly joined."""
    kind = letter(text, a)
    if a == b or kind != letter(text, b) or opposite(a, b):
        return False
    return kind in "CS" or 6 in (a, b) or is_bend(text, kind)


def flood(start, step):
    """Return all that can be reached from `start`, where `step` gives each item's neighbors."""
    found = [start]
    for each in found:
        found += [other for other in dict.fromkeys(step(each)) if other not in found]
    return frozenset(found)


def piece(text, zone):
    """Return the zones of a tile that are joined to one zone."""
    return flood(zone, lambda a: [b for b in range(7) if joined(text, a, b)])


def ports(text, zones):
    """Count the ports of a sea piece: a river's mouth, and a touching city."""
    mouth = 6 in zones and "V" in text[:6] and not is_bend(text, "V")
    shore = any(letter(text, b) == "C" and not opposite(a, b) for a in zones for b in range(7))
    return mouth + shore


class PlainGame:
    """A game of Hyperburg. `placed` maps each chip's (cell, zone) to its owner."""

    start = "RRCVVP/R"
    chips_each = 8
    rotations = staticmethod(rotations)
    piece = staticmethod(piece)

    def __init__(self, players):
        self.players = players
        self.turn = 0
        self.field = {(0, 0, 0): self.start}
        self.scores = [0] * players
        self.placed = {}

    @property
    def chips(self):
        return tuple(
            self.chips_each - [*self.placed.values()].count(p) for p in range(self.players)
        )

    def placements(self, text):
        """Return every (tile's text, cell) with which a tile can be laid."""
        cells = {neighbor(cell, face) for cell in self.field for face in range(6)}
        return {
            (way, cell)
            for cell, way in product(cells - set(self.field), self.rotations(text))
            if all(self.field.get(neighbor(cell, f), way[f] * 6)[f ^ 1] == way[f] for f in range(6))
        }

    def feature(self, cell, zone):
        """Return every (cell, zone) of the feature that holds one."""

        def step(place):
            here, zone = place
            yield from ((here, other) for other in self.piece(self.field[here], zone))
            if zone < 6 and neighbor(here, zone) in self.field:
                yield neighbor(here, zone), zone ^ 1

        return flood((cell, zone), step)

    def takes_chip(self, text, zone):
        town_or_spring = self.piece(text, zone) == {6} and letter(text, zone) != "M"
        return letter(text, zone) != "P" and not town_or_spring

    def recalls(self):
        return []

    def claims(self, text, cell):
        """Return the first zone of each feature that a tile on a cell would let the mover claim."""
        self.field[cell] = text
        found = {}
        for zone in range(7):
            if self.takes_chip(text, zone):
                found.setdefault(self.feature(cell, zone), ZONES[zone])
        del self.field[cell]
        if not self.chips[self.turn % self.players]:
            return []
        return [name for feature, name in found.items() if not feature & self.placed.keys()]

    def is_closed(self, feature):
        return all(zone == 6 or neighbor(cell, zone) in self.field for cell, zone in feature)

    def worth(self, feature):
        """Return a feature's terrain, its points and whether it is complete."""
        cell, zone = next(iter(feature))
        kind = letter(self.field[cell], zone)
        complete = self.is_closed(feature)
        if kind == "M":
            points = 1 + sum(neighbor(cell, face) in self.field for face in range(6))
            complete = points == 7
        elif kind == "S":
            pieces = {(c, piece(self.field[c], z)) for c, z in feature}
            points = sum(ports(self.field[c], zones) for c, zones in pieces) * (1 + complete)
        else:
            points = len({c for c, _ in feature}) * (2 if kind == "C" and complete else 1)
        return NAMES[kind], points, complete

    def value(self, feature):
        """Return a held feature's score as the API has it: terrain, points, players, complete."""
        name, points, complete = self.worth(feature)
        counts = Counter(player for place, player in self.placed.items() if place in feature)
        players = tuple(sorted(p for p in counts if counts[p] == max(counts.values())))
        return name, points, players, complete

    def held(self):
        """Return the features that hold chips."""
        return {self.feature(*place) for place in self.placed}

    def play(self, text, cell, chip, recall=None):
        """Lay a tile, with any chip, and return what scored."""
        self.field[cell] = text
        if chip:
            self.placed[cell, ZONES.index(chip)] = self.turn % self.players
        self.turn += 1
        scored = []
        for feature in self.held():
            _, points, players, complete = value = self.value(feature)
            if complete:
                scored.append(value)
                for player in players:
                    self.scores[player] += points
                self.placed = {at: p for at, p in self.placed.items() if at not in feature}
        return scored

    def final_scoring(self):
        return [self.value(feature) for feature in self.held()]

    def projected(self):
        totals = list(self.scores)
        for _, points, players, _ in self.final_scoring():
            for player in players:
                totals[player] += points
        return tuple(totals)
