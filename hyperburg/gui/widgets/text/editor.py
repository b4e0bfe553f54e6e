"""A line of text while it is edited: the caret, the selection, and undoing."""

from itertools import accumulate

from hyperburg.core.printable import printable
from hyperburg.gui.widgets.text.letters import letters_of

LONGEST = 4096
"""Characters: any path fits, and a pasted book does not."""


class Editor:
    """A line being edited.

    It starts with all selected. The selection lies between `anchor` and `caret`.
    """

    def __init__(self, text: str) -> None:
        self.first_text = self.text = text
        self.anchor = 0
        self.caret = len(text)
        self._done: list[tuple[str, int, int]] = []
        self._undone: list[tuple[str, int, int]] = []

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def move_to(self, caret: int, selecting: bool = False) -> None:
        self.anchor = self.anchor if selecting else caret
        self.caret = caret

    def step(self, way: int, by_word: bool = False, selecting: bool = False) -> None:
        """Move back (-1) or on (1). A selection that is given up is left at that end."""
        if self.anchor != self.caret and not (selecting or by_word):
            self.move_to(self.selection.start if way < 0 else self.selection.stop)
        else:
            self.move_to(self._next_stop(way, by_word), selecting)

    def select_word(self) -> None:
        self.caret = self._next_stop(1, by_word=True)
        self.anchor = self._next_stop(-1, by_word=True)
        self.caret = len(self.text[: self.caret].rstrip(" ")) or self.caret

    def _next_stop(self, way: int, by_word: bool) -> int:
        letters = letters_of(self.text)
        stops = [0, *accumulate(map(len, letters))]
        if by_word:
            inside = [False, *(letter[0].isalnum() for letter in letters)]
            starts = [stops[n] for n in range(len(letters)) if inside[n + 1] and not inside[n]]
            stops = [0, *starts, stops[-1]]
        if way < 0:
            return max((stop for stop in stops if stop < self.caret), default=0)
        return min((stop for stop in stops if stop > self.caret), default=stops[-1])

    def erase(self, way: int, by_word: bool = False) -> None:
        if self.anchor == self.caret:
            self.caret = self._next_stop(way, by_word)
        self.type("")

    def type(self, typed: str) -> None:
        """Put text in the selection's place, as one line."""
        before = self.text[: self.selection.start]
        after = self.text[self.selection.stop :]
        room = max(LONGEST - len(before) - len(after), 0)
        before += printable(typed.strip("\r\n")[:room])
        if before + after != self.text:
            self._done.append((self.text, self.anchor, self.caret))
            self._undone.clear()
        self.text = before + after
        self.move_to(len(before))

    def undo(self, again: bool = False) -> None:
        """Take back a change, or with `again` make it again."""
        source, target = (self._undone, self._done) if again else (self._done, self._undone)
        if source:
            target.append((self.text, self.anchor, self.caret))
            self.text, self.anchor, self.caret = source.pop()
