"""A second `BoardView`, as plain as can be: the board of any world as a diagram, with no GL."""

from collections import Counter
from math import dist

from hyperburg.gui.screens.tile_game.camera_director import CameraDirector
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.interaction import Interaction

SIDE = 50
_COLUMNS = 9
_ROWS = 7


def flat_parts(host, table, saved=None):
    """Return the parts of a game screen for a table, over a `FlatView`."""
    interaction = Interaction(table)
    view = FlatView()
    view.camera.turns = interaction.position.rules.space.dimensions == 3
    return GameParts(host, interaction, view, CameraDirector(view.camera, saved or {}))


class FlatView:
    """Gives each cell a point of its own, always in sight. It is its own locator and picker."""

    always_inspects = False
    has_news = False

    def __init__(self):
        self.locator = self
        self.picker = self
        self.camera = RecordingCamera()
        self.tile_in_hand = NoPicture()
        self.rect = Rect(0, 0, 1000, 700)
        self.hidden = set()
        """The cells that count as lying behind other tiles."""
        self.excerpt = None
        self.asked = Counter()
        """Counts the cells that have been located."""
        self._numbers = {}

    @property
    def stamp(self):
        return self.rect, frozenset(self.hidden)

    def point_of(self, cell):
        self.asked["cells"] += 1
        number = self._numbers.setdefault(cell, len(self._numbers))
        layer, place = divmod(number, _COLUMNS * _ROWS)
        row, column = divmod(place, _COLUMNS)
        down, right = divmod(layer % 100, 10)
        x, y = self.rect.middle
        return x + SIDE * (column - 2.5 + right / 10), y + SIDE * (row - 3.5 + down / 10)

    def in_sight(self, cells):
        return {cell: self.point_of(cell) for cell in cells}

    def is_visible(self, cell):
        return cell not in self.hidden

    def size_of(self, cell):
        return SIDE

    def corners_of(self, cell):
        square = Rect(*self.point_of(cell), 0, 0).centered(SIDE, SIDE)
        return [square.start, (square.right, square.y), square.end, (square.x, square.bottom)]

    def edges_of(self, cell, size=1):
        corners = self.corners_of(cell)
        return [(corners[number - 1], corners[number]) for number in range(4)]

    def face_corners(self, cell, face):
        return self.corners_of(cell)

    def face_point(self, cell, face):
        return self.point_of(cell)

    def piece_point(self, cell, piece):
        return self.point_of(cell)

    def chip_point(self, chip):
        return self.point_of(chip.cell)

    def is_over(self, point, cell):
        return dist(point, self.point_of(cell)) < 2

    def chip_at(self, point):
        chips = self._position.placed()
        return next((chip for chip in chips if self.is_over(point, chip.cell)), None)

    def piece_at(self, point):
        return None

    def cell_at(self, point):
        cells = self._position.field.needs
        return next((cell for cell in cells if self.is_over(point, cell)), None)

    def follow(self, position, viewer):
        self._position = position

    def show_only(self, excerpt):
        self.excerpt = excerpt

    def picture_of(self, excerpt, size):
        raise AssertionError("a flat view paints nothing")

    def place(self, rect):
        self.rect = rect

    def advance(self, seconds):
        return False

    def refine(self):
        return False

    def release(self):
        pass

    def act(self, action, focus):
        return False

    def tools(self):
        return []

    def draw_controls(self, go_to):
        pass


class RecordingCamera:
    """A `Camera` whose pose is the list of the moves that led to it."""

    def __init__(self):
        self.turns = True
        self.shows_all = True
        self.moves = []
        self.trips = []
        """The cells of every `go_to`, also of those that were undone."""
        self.out_of_sight = set()
        self.times_kept_in_frame = 0

    def pose(self):
        return {"view": "flat", "camera": list(self.moves)}

    def restore(self, pose):
        if pose.get("view") != "flat":
            return False
        self.moves = list(pose["camera"])
        return True

    def arrive(self):
        pass

    def frame(self, asked):
        self.moves.append(("frame", asked))

    def keep_in_frame(self):
        self.times_kept_in_frame += 1

    def shows(self, cell):
        return cell not in self.out_of_sight

    def go_to(self, cells):
        self.moves.append(("go to", cells[0]))
        self.trips.append(list(cells))

    def turn_to(self, cell):
        self.moves.append(("turn to", cell))

    def close_in(self, cell):
        self.moves.append(("close in", cell))

    def frame_from(self, cells, swing):
        self.moves.append(("frame from", swing))

    def drag(self, start, by, kind):
        self.moves.append(("drag", kind.name))

    def drop(self):
        pass

    def zoom(self, point, steps):
        self.moves.append(("zoom", steps))

    def nudge(self, direction, kind):
        self.moves.append(("nudge", kind.name))


class NoPicture:
    """A `TileInHand` that only remembers its tile and its place."""

    def __init__(self):
        self.rect = None
        self.tile = None

    def show(self, tile):
        self.tile = tile

    def draw(self, rect):
        self.rect = rect

    def drag(self, by, hand):
        pass

    def drop(self):
        pass
