"""A second `BoardView`, as plain as can be: the field as a diagram, with no controls and no GL."""

from collections import Counter
from math import dist

from hyperburg.gui.widgets.rect import Rect

SIDE = 40


class FlatView:
    """Its own locator, picker and tile in hand. `asked` counts the cells that it has located."""

    always_inspects = False
    how_to_place, how_to_turn, dragging = "click a square", "", False

    def __init__(self):
        self.locator = self.picker = self
        self.tile_in_hand = NoPicture()
        self.rect, self.side = Rect(0, 0, 1000, 700), SIDE
        self.asked, self.trips = Counter(), []
        self.closed_in, self.drifted = None, 0

    @property
    def stamp(self):
        return self.rect, self.side

    def point_of(self, cell):
        self.asked["cells"] += 1
        (x, y, z), (right, down) = cell, self.rect.middle
        return right + self.side * (x + 0.37 * z), down - self.side * (y - 0.29 * z)

    def in_sight(self, cells):
        points = {cell: self.point_of(cell) for cell in cells}
        return {cell: point for cell, point in points.items() if self.rect.holds(point)}

    def direction_to(self, cell):
        (x, y), (right, down) = self.point_of(cell), self.rect.middle
        return None if self.rect.holds((x, y)) else (x - right, y - down)

    def size_of(self, cell):
        return self.side

    def corners_of(self, cell):
        square = Rect(*self.point_of(cell), 0, 0).centered(self.side, self.side)
        return [square.start, (square.right, square.y), square.end, (square.x, square.bottom)]

    def edges_of(self, cell, size=1):
        corners = self.corners_of(cell)
        return [(corners[n - 1], corners[n]) for n in range(4)]

    def face_corners(self, cell, face):
        return self.corners_of(cell)

    def face_point(self, cell, face_or_piece):
        return self.point_of(cell)

    piece_point = face_point

    def chip_point(self, chip):
        return self.point_of(chip.cell)

    def star_radius(self, chip):
        return 12

    def chip_points(self):
        return [self.chip_point(chip) for chip in self._chips]

    def hidden_by(self, rects):
        return [0] * len(rects)

    def is_over(self, point, cell):
        return dist(point, self.point_of(cell)) < self.side / 8

    def chip_at(self, point):
        return next((chip for chip in self._chips if self.is_over(point, chip.cell)), None)

    def piece_at(self, point):
        return None

    def cell_at(self, point):
        return next((c for c in self._position.field.needs if self.is_over(point, c)), None)

    def follow(self, position, continued):
        self._position = position
        self._chips = [chip for feature in position.held() for chip in feature.chips]

    def place(self, rect):
        self.rect = rect

    def fly_to(self, cell):
        self.trips.append([cell])

    def reveal(self, cell, turning):
        self.trips.append([cell])

    def show_all_of(self, cells, always=False):
        self.trips.append(list(cells))

    def close_in(self, cell):
        self.closed_in = cell

    def frame_from(self, cells, swing):
        self.trips.append(list(cells))

    def drift(self, seconds):
        self.drifted += seconds
        return self.blurs

    def free_rect(self):
        return self.rect

    def act(self, action, focus):
        return False

    def advance(self, seconds):
        return False

    has_news = blurs = False

    def refine(self):
        return False

    def draw_controls(self, press):
        pass

    def state(self):
        return {}

    def modes(self):
        return []

    tools = corner_rects = modes


class NoPicture:
    how_to_turn, rect, tile = "", None, None

    def show(self, tile):
        self.tile = tile

    def draw(self, rect, hand):
        self.rect = rect
