"""A line of text while it is edited: the caret, the selection, and undo."""

from itertools import accumulate
from typing import NamedTuple

from hyperburg.core.printable import printable
from hyperburg.gui.widgets.text.letters import letters_of

LONGEST = 4096
"""The most characters in a line: any path fits, and a pasted book does not."""


class _EditorState(NamedTuple):
    text: str
    anchor: int
    caret: int


class Editor:
    """A line being edited, at first all selected. The selection is from `anchor` to `caret`.

    A `direction` is -1 towards the start of the text, and 1 towards its end.
    """

    def __init__(self, text: str) -> None:
        self.original_text = text
        self.text = text
        self.anchor = 0
        self.caret = len(text)
        self._undo_stack: list[_EditorState] = []
        self._redo_stack: list[_EditorState] = []

    @property
    def selection(self) -> slice:
        """The slice of the text that is selected, whichever end the caret is at."""
        return slice(*sorted((self.anchor, self.caret)))

    def select_all(self) -> None:
        self.anchor = 0
        self.caret = len(self.text)

    def select_word(self) -> None:
        """Select the word at the caret, without the spaces after it."""
        self.caret = self._next_boundary(1, by_word=True)
        self.anchor = self._next_boundary(-1, by_word=True)
        self.caret = len(self.text[: self.caret].rstrip(" ")) or self.caret

    def move_to(self, caret: int, selecting: bool = False) -> None:
        """Put the caret at an index, and either extend the selection or drop it."""
        if not selecting:
            self.anchor = caret
        self.caret = caret

    def step(self, direction: int, by_word: bool = False, selecting: bool = False) -> None:
        """Move the caret by a letter or a word, extending the selection if `selecting`.

        A plain step by a letter, while text is selected, only goes to that end of the selection.
        """
        if self.anchor != self.caret and not (selecting or by_word):
            self.move_to(self.selection.start if direction < 0 else self.selection.stop)
        else:
            self.move_to(self._next_boundary(direction, by_word), selecting)

    def erase(self, direction: int, by_word: bool = False) -> None:
        """Delete the selection, or else the letter or word next to the caret."""
        if self.anchor == self.caret:
            self.caret = self._next_boundary(direction, by_word)
        self.type("")

    def type(self, typed: str) -> None:
        """Replace the selection with typed or pasted text, made into one printable line.

        What does not fit into `LONGEST` characters is dropped. The edit can be undone.
        """
        before = self.text[: self.selection.start]
        after = self.text[self.selection.stop :]
        room = max(LONGEST - len(before) - len(after), 0)
        before += printable(typed.strip("\r\n")[:room])
        if before + after != self.text:
            self._undo_stack.append(_EditorState(self.text, self.anchor, self.caret))
            self._redo_stack.clear()
        self.text = before + after
        self.move_to(len(before))

    def undo(self) -> None:
        """Go back to before the last edit, if there was one."""
        self._restore(self._undo_stack, self._redo_stack)

    def redo(self) -> None:
        """Make the last edit that was undone again, if there is one."""
        self._restore(self._redo_stack, self._undo_stack)

    def _restore(self, source: list[_EditorState], target: list[_EditorState]) -> None:
        """Go back to the top state of `source`, if any, and push the current one on `target`."""
        if source:
            target.append(_EditorState(self.text, self.anchor, self.caret))
            self.text, self.anchor, self.caret = source.pop()

    def _next_boundary(self, direction: int, by_word: bool) -> int:
        """Return the index of the next start of a letter or word from the caret, in a direction.

        If there is none, return the start or the end of the text.
        """
        letters = letters_of(self.text)
        starts = [0, *accumulate(map(len, letters))]
        if by_word:
            in_word = [letter[0].isalnum() for letter in letters]
            starts = [
                starts[n] for n in range(1, len(letters)) if in_word[n] and not in_word[n - 1]
            ]
        if direction < 0:
            return max((start for start in starts if start < self.caret), default=0)
        return min((start for start in starts if start > self.caret), default=len(self.text))
