"""What the computer opponents say during a game and at its end.

Each line is short, in character and kind, and says nothing about the moves that are still possible.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.core.messages import Message
from hyperburg.play.game_end import Mood
from hyperburg.play.reactions import Occasion, Reaction
from hyperburg.text.translation import tr, translate


class _Lines(NamedTuple):
    """One character's lines for each `Occasion`, and the last word for each way a game ends."""

    scored: Sequence[Message]
    praise: Sequence[Message]
    shared: Sequence[Message]
    after_losing: Message
    after_winning: Message
    after_a_tie: Message


_LINES = {
    "random": _Lines(
        scored=[Message("Oops! Did I mean to do that?"), Message("Points! Who put those there?")],
        praise=[Message("Ooh! Do that again!"), Message("My bells are ringing for you!")],
        shared=[Message("Some for you, some for me!"), Message("Sharing! What a funny trick!")],
        after_losing=Message("Ha! You made me drop my hat!"),
        after_winning=Message("I won? That is my best joke yet!"),
        after_a_tie=Message("A tie! Now we can both dance!"),
    ),
    "easy": _Lines(
        scored=[Message("Look! I did it all by myself!"), Message("Quick points! My favorite.")],
        praise=[Message("Wow! Will you teach me that?"), Message("I wish I had thought of that!")],
        shared=[Message("We did that one together!"), Message("Yay, points for both of us!")],
        after_losing=Message("That was great! I will tell everyone."),
        after_winning=Message("That was fun! Can we play again?"),
        after_a_tie=Message("We both did it! One more?"),
    ),
    "casual": _Lines(
        scored=[Message("Stone by stone, it pays off!"), Message("Hard work, and worth it!")],
        praise=[Message("Well built!"), Message("Oh! I was not watching that.")],
        shared=[Message("We make a good team!"), Message("Fair shares. I like that.")],
        after_losing=Message("Well built! You earned this one."),
        after_winning=Message("You made me work for it! Again?"),
        after_a_tie=Message("Level! Shall we build another?"),
    ),
    "steady": _Lines(
        scored=[Message("For the banner!"), Message("A quest fulfilled!")],
        praise=[Message("A bold move. I salute you!"), Message("Nobly done!")],
        shared=[Message("Allies, for one move!"), Message("There is glory for us both.")],
        after_losing=Message("A fair fight, and nobly won!"),
        after_winning=Message("You fought bravely. Ride again?"),
        after_a_tie=Message("Evenly matched! I salute you."),
    ),
    "medium": _Lines(
        scored=[Message("That goes in my account book."), Message("A tidy profit.")],
        praise=[Message("My monocle! What a move."), Message("Hmm. Nicely counted.")],
        shared=[Message("A pleasure doing business."), Message("A fair deal for us both.")],
        after_losing=Message("I counted twice. The win is yours!"),
        after_winning=Message("A fine game. Care for another?"),
        after_a_tie=Message("Equal to the last coin. Splendid!"),
    ),
    "hard": _Lines(
        scored=[Message("My realm grows."), Message("Patience has its reward.")],
        praise=[Message("A move fit for my court."), Message("I am impressed.")],
        shared=[Message("A royal alliance."), Message("There is room for two here.")],
        after_losing=Message("Magnificent. The crown is yours!"),
        after_winning=Message("Few dare to face me. Do come again."),
        after_a_tie=Message("At last, I have met my equal."),
    ),
}


def reaction_text(level: str, reaction: Reaction) -> str:
    """Return what a bot's character says about points just scored, or "" if it has no lines."""
    if level not in _LINES:
        return ""
    lines = _LINES[level]
    by_occasion = {
        Occasion.SCORED: lines.scored,
        Occasion.PRAISE: lines.praise,
        Occasion.SHARED: lines.shared,
    }
    return translate(by_occasion[reaction.occasion][reaction.line])


def closing_remark(level: str, mood: Mood, is_a_winner: bool) -> str:
    """Return what a bot's character says to the people on the result page.

    `mood` is how the game went for the people, and `is_a_winner` whether this bot won or tied.
    """
    lines = _LINES.get(level)
    if lines and mood is Mood.WON:
        return translate(lines.after_losing)
    if lines and is_a_winner:
        return translate(lines.after_winning if mood is Mood.LOST else lines.after_a_tie)
    return tr("Thank you for the game!")
