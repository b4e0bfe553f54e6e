"""The rules on surfaces written a second time, plainly, sharing no code with the package.

It plays the turns of a saved game. A tile has a place in space, in floats, and two tiles are
neighbors if their edges lie in the same place; floats are exact enough near the start.
"""

from collections import Counter
from math import acosh, cos, cosh, inf, pi, sin, sinh
from pathlib import Path

import numpy as np

from support.flood_fill import flood

DECKS = Path(__file__).parents[2] / "hyperburg" / "core" / "rules" / "decks"


def turn(angle):
    """Return the matrix of a rotation about the start tile's middle."""
    return np.array([[cos(angle), -sin(angle), 0], [sin(angle), cos(angle), 0], [0, 0, 1]])


class Plane:
    """Flat or hyperbolic. A tile's place is a matrix, which takes the start tile there."""

    def __init__(self, edges, to_a_corner):
        self.edges = edges
        self.start = np.eye(3)
        self.flat = (edges - 2) * (to_a_corner - 2) == 4
        half = pi / edges
        corner = pi / to_a_corner
        self.to_edge = 1 if self.flat else acosh(cos(corner) / sin(half))
        self.to_corner = None
        if to_a_corner != inf:
            cotangents = cos(half) / sin(half) * cos(corner) / sin(corner)
            self.to_corner = 1 / cos(half) if self.flat else acosh(cotangents)

    def toward(self, place, edge, far):
        """Return the place that is `far` from a tile's middle, in the direction of an edge."""
        forward = [[1, 0, far], [0, 1, 0], [0, 0, 1]]
        if not self.flat:
            forward = [[cosh(far), 0, sinh(far)], [0, 1, 0], [sinh(far), 0, cosh(far)]]
        return place @ turn(-2 * pi * edge / self.edges) @ forward

    def beside(self, place, edge):
        """Return the place of the tile across an edge, turned so that its edge 0 touches."""
        return self.toward(place, edge, 2 * self.to_edge) @ turn(pi)

    def middle(self, place):
        return place[:, 2]

    def edge(self, place, edge):
        return self.middle(self.toward(place, edge, self.to_edge))

    def corners(self, place):
        halves = [edge + 0.5 for edge in range(self.edges) if self.to_corner]
        return [self.middle(self.toward(place, half, self.to_corner)) for half in halves]


class Cube:
    """A tile's place is its middle, the way to its edge 0, and the way out of the cube."""

    edges = 4

    def __init__(self, squares):
        self.half = squares
        self.start = np.array([0, 0, squares]), np.array([1, 0, 0]), np.array([0, 0, 1])

    def way(self, place, edge):
        """Return the direction from a tile's middle to one of its edges."""
        _, way, out = place
        for _ in range(edge % 4):
            way = np.cross(way, out)
        return way

    def beside(self, place, edge):
        (middle, _, out) = place
        way = self.way(place, edge)
        if max(abs(middle + 2 * way)) > self.half:
            return middle + way - out, out, way
        return middle + 2 * way, -way, out

    def middle(self, place):
        return place[0]

    def edge(self, place, edge):
        return place[0] + self.way(place, edge)

    def corners(self, place):
        return [self.edge(place, edge) + self.way(place, edge + 1) for edge in range(4)]


WORLDS = {
    "hyperbolic": (Plane(4, 5), "squares"),
    "hyperbolic-6": (Plane(4, 6), "squares"),
    "hyperbolic-infinite": (Plane(4, inf), "squares"),
    "cube-3": (Cube(3), "squares"),
    "cube-5": (Cube(5), "squares"),
    "hexagons": (Plane(6, 3), "hexagons"),
    "triangles": (Plane(3, 6), "triangles"),
    "squares": (Plane(4, 4), "squares"),
}


def key(point):
    """Round a point, so that two computations of the same point give one dictionary key."""
    return tuple(round(value * 2 + 0.1234) for value in point.tolist())


def rotations(text):
    edges, center = text.split("/")
    return {f"{edges[n:]}{edges[:n]}/{center}" for n in range(len(edges))}


def terrain(text, zone):
    """Return the terrain of a zone such as ("corner", 2), or None if it takes no chip."""
    (kind, n) = zone
    edges = text[:-2]
    if kind == "center":
        return "monastery" if text[-1] == "M" else None
    if kind == "edge":
        return {"P": "meadow", "R": "road", "C": "city"}[edges[n]]
    inside = text[-1] in "CB" and edges[n] == edges[(n + 1) % len(edges)] == "C"
    return None if inside else "meadow"


def sector(text, edge):
    """Return the run of edges, between those of a central city, that holds an edge."""
    edges = text[:-2]
    count = len(text) - 2
    if text[-1] not in "CB":
        return list(range(count))
    first = last = edge
    while edges[(first - 1) % count] != "C":
        first -= 1
    while edges[(last + 1) % count] != "C":
        last += 1
    return [n % count for n in range(first, last + 1)]


def joined_pairs(text):
    """Yield the pairs of a tile's zones that are directly joined."""
    edges, center = text.split("/")
    for n, letter in enumerate(edges):
        before = ("corner", (n - 1) % len(edges))
        after = ("corner", n)
        if letter == "P":
            yield ("edge", n), after
        if letter == "P" or letter + center in ("CP", "RM"):
            yield before, after
        if letter == "C" and center in "CB":
            yield ("edge", n), ("edge", edges.index("C"))
        if letter != "C":
            run = sector(text, n)
            roads = [("edge", edge) for edge in run if edges[edge] == "R"]
            if len(roads) == 2:
                yield tuple(roads)
            if center in "CB" and len(roads) != 1:
                yield ("corner", (run[0] - 1) % len(edges)), ("corner", run[-1])


class PlainSurfaceGame:
    """A game on a surface. Tiles are numbered in the order in which they were laid."""

    def __init__(self, rules, players):
        self.space, deck = WORLDS[rules]
        self.deck = (DECKS / f"{deck}.txt").read_text().split()[::2]
        self.players = players
        self.turn = 0
        self.tiles = []
        self.edges_at = {}
        self.corners_of = []
        self.scores = [0] * players
        self.placed = {}
        self.lay(self.deck[0], self.space.start)

    @property
    def chips(self):
        return tuple(7 - list(self.placed.values()).count(p) for p in range(self.players))

    def lay(self, text, place):
        for edge in range(self.space.edges):
            at = key(self.space.edge(place, edge))
            self.edges_at.setdefault(at, []).append((len(self.tiles), edge))
        self.corners_of.append({key(corner) for corner in self.space.corners(place)})
        self.tiles.append((text, place))
        self.across = {
            a: b for pair in self.edges_at.values() for a in pair for b in pair if a != b
        }

    def open_cells(self):
        """Return, for each open cell, the letter or None that each of its edges must have."""
        found = {}
        for (number, edge), *others in self.edges_at.values():
            if not others:
                place = self.space.beside(self.tiles[number][1], edge)
                met = [
                    self.edges_at.get(key(self.space.edge(place, n)))
                    for n in range(self.space.edges)
                ]
                needs = [each and self.tiles[each[0][0]][0][each[0][1]] for each in met]
                found[key(self.space.middle(place))] = needs
        return list(found.values())

    def count_placements(self, texts):
        """Count the ways to lay any of these tiles."""
        ways = [way for text in texts for way in rotations(text)]
        return sum(
            all(need in (None, letter) for need, letter in zip(needs, way, strict=False))
            for needs in self.open_cells()
            for way in ways
        )

    def feature(self, number, zone):
        """Return every (tile's number, zone) of the feature that holds one."""
        count = self.space.edges

        def step(place):
            number, zone = place
            text = self.tiles[number][0]
            for pair in joined_pairs(text):
                if zone in pair:
                    yield from ((number, each) for each in pair)
            kind, n = zone
            if kind == "edge" and (number, n) in self.across:
                other, edge = self.across[number, n]
                yield other, ("edge", edge)
            # A corner ends edge n and begins the next. Over there, each edge runs the other way.
            for own, shift in ((n, -1), ((n + 1) % count, 0)) if kind == "corner" else ():
                if text[own] != "C" and (number, own) in self.across:
                    other, edge = self.across[number, own]
                    yield other, ("corner", (edge + shift) % count)

        return flood((number, zone), step)

    def around(self, number):
        """Return how many cells round a tile are filled, and how many there are."""
        filled = {other for (own, _), (other, _) in self.across.items() if own == number}
        filled |= {n for n, each in enumerate(self.corners_of) if each & self.corners_of[number]}
        space = self.space
        own = self.tiles[number][1]
        cells = {key(space.middle(own))}
        places = [own]
        for place in places:
            for beside in (space.beside(place, edge) for edge in range(space.edges)):
                shared = self.corners_of[number] & {key(each) for each in space.corners(beside)}
                if (shared or place is own) and key(space.middle(beside)) not in cells:
                    cells.add(key(space.middle(beside)))
                    places.append(beside)
        return len(filled - {number}), len(cells) - 1

    def is_closed(self, feature):
        return all((number, n) in self.across for number, (_, n) in feature)

    def value(self, feature):
        """Return a held feature's score as the API has it: terrain, points, players, complete."""
        number, zone = next(iter(feature))
        kind = terrain(self.tiles[number][0], zone)
        cells = {number for number, _ in feature}
        if kind == "monastery":
            filled, around = self.around(number)
            points = 1 + filled
            complete = filled == around
        elif kind == "meadow":
            corners = [(number, n) for number, (kind, n) in feature if kind == "corner"]
            edges = [(number, e % self.space.edges) for number, n in corners for e in (n, n + 1)]
            cities = {self.feature(n, ("edge", e)) for n, e in edges if self.tiles[n][0][e] == "C"}
            points = 3 * sum(map(self.is_closed, cities))
            complete = False
        else:
            points = len(cells)
            complete = self.is_closed(feature)
            if kind == "city":
                points += sum(self.tiles[number][0][-1] == "B" for number in cells)
                points *= 1 + complete
        counts = Counter(player for place, player in self.placed.items() if place in feature)
        players = tuple(sorted(p for p in counts if counts[p] == max(counts.values())))
        return kind, points, players, complete

    def held(self):
        return {self.feature(*place) for place in self.placed}

    def put_down(self, saved):
        """Lay a saved turn's tile, and return the features on it that could be claimed."""
        earlier, edge = saved["beside"]
        self.lay(saved["tile"], self.space.beside(self.tiles[earlier][1], edge))
        zones = [(kind, n) for kind in ("edge", "corner") for n in range(self.space.edges)]
        zones = [zone for zone in (*zones, ("center", 0)) if terrain(saved["tile"], zone)]
        features = {self.feature(len(self.tiles) - 1, zone) for zone in zones}
        has_chip = self.chips[self.turn % self.players]
        return {each for each in features if has_chip and not each & self.placed.keys()}

    def place_of(self, chip):
        """Return the (tile's number, zone) of a saved turn's chip, on the newest tile."""
        kind, _, n = chip.partition(" ")
        return len(self.tiles) - 1, (kind, int(n or 0))

    def finish(self, saved):
        """End the turn whose tile was put down: place any chip, and return what scored."""
        if "chip" in saved:
            self.placed[self.place_of(saved["chip"])] = self.turn % self.players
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

    def projected(self):
        totals = list(self.scores)
        for _, points, players, _ in map(self.value, self.held()):
            for player in players:
                totals[player] += points
        return tuple(totals)
