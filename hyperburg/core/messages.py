"""Messages that are written down in one place and translated later, in another.

The layers below `hyperburg.text` know no language. When they have something to tell a player, they
hand out a `Message`: an id, which is the English text, and the values for its placeholders. Tables
that are built at import use them too, since the language can change afterwards.
`hyperburg.text.translation.translate` turns one into the player's language, and `str` into English.
"""


class Message:
    """A whole sentence or label with named placeholders, such as "Move {number} is illegal."."""

    context: str | None = None
    plural: str | None = None

    def __init__(self, english: str, /, **values: object) -> None:
        self.english = english
        self.values = values

    def __str__(self) -> str:
        """Return the message in English, with its placeholders filled in."""
        is_plural = self.plural is not None and self.values["n"] != 1
        template = self.plural if self.plural and is_plural else self.english
        grouped = {name: f"{value:,}" for name, value in self.values.items() if type(value) is int}
        return template.format_map(self.values | grouped)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.english)


class PluralMessage(Message):
    """A message whose form depends on a count, which fills the placeholder `{n}`."""

    def __init__(self, singular: str, plural: str, n: int, /, **values: object) -> None:
        super().__init__(singular, n=n, **values)
        self.plural = plural


class ContextMessage(Message):
    """A message whose English text has several meanings. The context tells them apart."""

    def __init__(self, context: str, english: str, /, **values: object) -> None:
        super().__init__(english, **values)
        self.context = context
