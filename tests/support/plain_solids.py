"""Canyons and Discovery written a second time, as changes to the plain Hyperburg."""

from support.flood_fill import NAMES, ZONES, PlainGame, flood, letter, neighbor, opposite, piece


class PlainCanyons(PlainGame):
    start = "YYCPYY/Y"
    chips_each = 12
    # Quarter turns about x and y, and the letters that each exchanges.
    turns = (((0, 1, 5, 4, 2, 3), "YZ"), ((4, 5, 2, 3, 1, 0), "XZ"))

    def rotations(self, text):
        def step(each):
            for order, swapped in self.turns:
                moved = "".join(each[face] for face in order) + each[6:]
                yield moved.translate(str.maketrans(swapped, swapped[::-1]))

        return flood(text, step)

    def piece(self, text, zone):
        if letter(text, zone) in "XYZ":
            return frozenset(other for other in range(7) if letter(text, other) in "XYZ")
        return piece(text, zone)

    def worth(self, feature):
        cell, zone = next(iter(feature))
        name = NAMES.get(letter(self.field[cell], zone), "canyon")
        cells = len({c for c, _ in feature})
        complete = self.is_closed(feature)
        if name == "monastery":
            cells += sum(neighbor(cell, face) in self.field for face in range(6))
            complete = cells == 7
        return name, cells * (1 if cells <= 2 else 2), complete


class PlainDiscovery(PlainGame):
    start = "GGHSDD/T"
    chips_each = 4

    def piece(self, text, zone):
        def step(a):
            return [b for b in range(6) if text[a] == text[b] and not opposite(a, b)]

        return flood(zone, step)

    def takes_chip(self, text, zone):
        return zone < 6

    def region(self, place, early):
        """Return what the chip at `place` scores. With `early` it is paid as unfinished."""
        feature = self.feature(*place)
        cells = {cell for cell, _ in feature}
        towns = sum(self.field[cell][-1] == "T" for cell in cells)
        oases = {
            cell
            for cell, face in feature
            if any(self.field[cell][sea] == "S" and not opposite(face, sea) for sea in range(6))
        }
        name, unfinished, finished = {
            "G": ("grass", len(cells), 2 * len(cells)),
            "H": ("mountain", 2 * towns, 4 * towns),
            "S": ("sea", towns, towns + 2 * len(cells)),
            "D": ("desert", len(oases), 3 * len(oases)),
        }[self.field[place[0]][place[1]]]
        complete = not early and len(cells) > 2 and self.is_closed(feature)
        return name, finished if complete else min(unfinished, 4), (self.placed[place],), complete

    def play(self, text, cell, chip, recall=None):
        self.field[cell] = text
        player = self.turn % self.players
        scored = []
        if chip:
            self.placed[cell, ZONES.index(chip)] = player
        for place in [place for place in self.placed if place[0] == recall]:
            scored.append(self.region(place, early=False))
            self.scores[player] += scored[0][1]
            del self.placed[place]
        self.turn += 1
        return scored

    def recalls(self):
        """Return the cells of the chips that the player to move could recall."""
        return sorted(cell for (cell, _), p in self.placed.items() if p == self.turn % self.players)

    def final_scoring(self):
        return [self.region(place, early=True) for place in self.placed]
