"""What a puzzle asks for, and the nudge toward its answer."""

from collections import Counter

from hyperburg.core.engine.move import piece_claimed
from hyperburg.core.engine.position import Position
from hyperburg.play.puzzles.goals import RIVAL, YOU, Aim, PuzzleGoal
from hyperburg.play.puzzles.outcome import TryOutcome, features_used, lacking
from hyperburg.text import phrases
from hyperburg.text.features import faces_text
from hyperburg.text.phrases import counted, listed, one, whose

NAMES = phrases.YOU, "Rival"
NO_PASS = "A pass would lose the tile, and you have only this one move."
CELL_NUDGE = "Its cell is outlined in green."

_NUMBERS = {2: "two", 3: "three", 4: "four"}
_WORDS = {
    Aim.SCORE: (
        "Score {least} at once",
        "Score {least} points with this move. Only what it completes counts.",
    ),
    Aim.RECALL: (
        "Recall for {least}",
        "Place the tile, and then recall a chip for {least} points. Only a complete region of"
        " three cells or more pays that much.",
    ),
    Aim.COMPLETE: (
        "Complete {many} at once",
        "Complete {many} features with this one tile, so that each of them pays you.",
    ),
    Aim.SHARE: (
        "Break into {a_target}",
        "Get a share of the {target} whose chip is ringed in green: have as many chips in it"
        " as Rival.",
    ),
    Aim.STEAL: (
        "Steal {a_target}",
        "Take the {target} whose chip is ringed in green: have more chips in it than Rival.",
    ),
    Aim.BLOCK: (
        "Block for good",
        "Leave the {target} whose chip is ringed in green with a gap that no tile can ever fill.",
    ),
    Aim.FARM: (
        "Farm for {least}",
        "Make your meadows worth {least} points at the end; now they are worth {now}."
        " A meadow pays {rate} for each complete city beside it.",
    ),
    Aim.WIN: (
        "Win on the last move",
        "This is the game's last move. As things stand, the final scoring gives you {yours} and"
        " Rival {rivals}. Win: a tie is not enough.",
    ),
}


def title_text(position: Position, goal: PuzzleGoal) -> str:
    return _WORDS[goal.aim][0].format_map(_blanks(position, goal))


def task_text(position: Position, goal: PuzzleGoal, answer: TryOutcome) -> str:
    """The goal. A block's comes with the fact about the tiles that it rests on."""
    task = _WORDS[goal.aim][1].format_map(_blanks(position, goal))
    if goal.aim is Aim.BLOCK and answer.struggle:
        faces = lacking(position.rules, answer.struggle.gaps[0].faces)
        assert faces
        task += f" No tile has {faces_text(faces)} among its sides."
    return task


def nudge_text(position: Position, goal: PuzzleGoal, answer: TryOutcome) -> str:
    """Which features the answer is about, but not where they meet."""
    if goal.aim is Aim.BLOCK and answer.struggle:
        if answer.struggle.joined:
            return "Add to it yourself, and lead it toward a cell that is hemmed in."
        return "The tile goes beside the gap, not in it. Which side will it show to the gap?"
    held = (each for each in features_used(position, answer.move) if each.chips)
    used = Counter(
        (position.holders(each.chips), each.terrain)
        for each in held
        if each.kind.complete or goal.counts_meadows
    )
    names = [_some(*each, count) for each, count in used.items()]
    if piece := piece_claimed(answer.move, position.rules):
        names.append(f"a free {piece.terrain} to claim")
    return f"The answer has to do with {listed(names)}."


def _some(holders: tuple[int, ...], terrain: str, count: int) -> str:
    """As in "Rival's road", "two of your cities" or "the shared sea"."""
    owner = "the shared" if len(holders) > 1 else whose(holders, NAMES, YOU)
    noun = counted(count, terrain).partition(" ")[2]
    return f"{_NUMBERS.get(count, count)} of {owner} {noun}" if count > 1 else f"{owner} {noun}"


def _blanks(position: Position, goal: PuzzleGoal) -> dict[str, object]:
    target = position.features.under(goal.target).terrain if goal.target else "feature"
    totals = position.projected()
    return {
        "least": goal.least,
        "many": _NUMBERS.get(goal.least, goal.least),
        "target": target,
        "a_target": one(target),
        "now": PuzzleGoal(Aim.FARM).reached(position),
        "rate": next((k.unfinished.extra for k in position.rules.kinds if k.counts_borders), 0),
        "yours": totals[YOU],
        "rivals": totals[RIVAL],
    }


def solved_text(solved: int, puzzles: int) -> str:
    if solved == puzzles:
        return f"All {counted(puzzles, 'puzzle')} solved"
    return f"{solved} of {puzzles} solved"
