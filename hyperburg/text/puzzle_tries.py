"""What a try at a puzzle comes to, in a sentence or two: why it fails, or how it succeeds."""

from collections.abc import Callable, Iterator, Sequence

from hyperburg.core.engine.scoring import Award
from hyperburg.play.puzzles.goals import RIVAL, YOU, Aim, PuzzleGoal
from hyperburg.play.puzzles.outcome import Struggle, TryOutcome
from hyperburg.text.features import amount, described, faces_text, odds_text
from hyperburg.text.phrases import counted, listed, one


def try_text(goal: PuzzleGoal, outcome: TryOutcome) -> str:
    return " ".join(filter(None, _SENTENCES[goal.aim](goal, outcome)))


def _completing(goal: PuzzleGoal, outcome: TryOutcome) -> list[str]:
    yours = [each for each in outcome.awards if YOU in each.score.players and each.score.points]
    what = listed(list(map(_paying, yours)))
    if outcome.met:
        return [f"It completes {what}."]
    if not yours:
        told = _near_misses(outcome)
        return ["That scores nothing for you." if told else "That completes nothing.", *told]
    if goal.aim is Aim.SCORE:
        short = f"That scores {outcome.reached}, not {goal.least}"
        return [f"{short}: it completes {what}.", *_near_misses(outcome)]
    short = f"That pays you for {counted(outcome.reached, 'feature')}, not {goal.least}"
    return [f"{short}: {what}.", *_near_misses(outcome)]


def _paying(award: Award) -> str:
    shared = " (Rival gets as much)" * (RIVAL in award.score.players)
    return f"{one(described(award.extent))} for {award.score.points}{shared}"


def _near_misses(outcome: TryOutcome) -> list[str]:
    """What else the move completes, or fails to."""
    told = []
    for (terrain, points, players, _), _, _ in outcome.awards:
        if YOU not in players:
            told.append(f"It completes Rival's {terrain}, for {points}.")
        elif not points:
            told.append(f"Your {terrain} is complete, but worth nothing.")
    if free := _each_once([one(each.kind.terrain) for each in outcome.unclaimed]):
        told.append(f"It closes {free} with no chip of yours on it.")
    if still_open := _each_once([one(each.kind.terrain) for each in outcome.still_open]):
        told.append(f"It leaves {still_open} of yours open.")
    return told


def _recalling(goal: PuzzleGoal, outcome: TryOutcome) -> list[str]:
    if not outcome.awards:
        return ["That recalls no chip, and here nothing scores by itself."]
    (_, points, _, complete), extent, _ = outcome.awards[0]
    kind, size, _ = extent
    state = "complete" if complete else "too small" if size < kind.fewest_cells else "unfinished"
    what = f"your {kind.terrain} is {state}, with {amount(extent)}"
    if outcome.met:
        return [f"The recall pays {points}: {what}."]
    others = [each.kind.terrain for each in outcome.ripe if each != extent]
    ripe = f"The {_each_once(others)} that the tile completes holds another chip." if others else ""
    return [f"That recall pays {points}, not {goal.least}: {what}.", ripe]


def _invading(goal: PuzzleGoal, outcome: TryOutcome) -> list[str]:
    struggle = _struggle_in(outcome)
    terrain = struggle.extent.kind.terrain
    yours = struggle.yours
    rivals = struggle.rivals
    chips = f"{counted(yours, 'chip')} in it against Rival's {rivals}"
    if outcome.met:
        whose = "yours alone" if yours > rivals else "as much yours as Rival's"
        return [f"The {described(struggle.extent)} is {whose}: you have {chips}."]
    if not struggle.joined:
        return [f"The tile does not join that {terrain}, so nothing changes hands."]
    if not yours:
        how = "adds to" if struggle.gaps or not struggle.extent.kind.complete else "completes"
        return [f"That only {how} Rival's {terrain}: it links none of your chips to it."]
    end = "so you would only share it" if yours == rivals else "so Rival keeps it"
    return [f"You would have {chips}, {end}."]


def _blocking(goal: PuzzleGoal, outcome: TryOutcome) -> list[str]:
    struggle = _struggle_in(outcome)
    terrain = struggle.extent.kind.terrain
    if not struggle.gaps:
        return [f"That completes the {terrain} for Rival."]
    if outcome.met:
        faces = faces_text(struggle.gaps[0].faces)
        return [f"The gap now asks for {faces}. No tile has that, so the chip is stuck."]
    if not struggle.changed:
        return [f"The tile touches no gap of that {terrain}, so it is as easy to finish as before."]
    _, needed, odds = struggle.changed[0]
    fit = f"{odds_text(odds)} of tiles still fit"
    return [f"{fit} the gap beside your tile, which asks for {faces_text(needed)}."]


def _farming(goal: PuzzleGoal, outcome: TryOutcome) -> list[str]:
    if not outcome.meadows:
        return ["After that you hold no meadow, so none pays you."]
    counts = [each.extent.extras for each in outcome.meadows]
    what = f"your meadow borders {amount(outcome.meadows[0].extent)}"
    if len(counts) > 1:
        what = f"your {len(counts)} meadows border {listed(list(map(str, counts)))} complete cities"
    short = "" if outcome.met else f", not {goal.least}"
    return [f"That makes {outcome.reached}{short}: {what}."]


def _winning(goal: PuzzleGoal, outcome: TryOutcome) -> list[str]:
    yours = outcome.totals[YOU]
    rivals = outcome.totals[RIVAL]
    result = "You win" if outcome.met else "That only ties" if yours == rivals else "You would lose"
    changes = [*_changes(outcome, YOU, "You gain", "You lose")]
    changes += _changes(outcome, RIVAL, "Rival gains", "Rival loses")
    return [f"{result}, {yours} to {rivals}.", *(changes or ["The move changes neither total."])]


def _changes(outcome: TryOutcome, player: int, gains: str, loses: str) -> Iterator[str]:
    """What a move does to one player's total, terrain by terrain."""
    for verb, sign in ((gains, 1), (loses, -1)):
        by_terrain: dict[str, list[int]] = {}
        for extent, change in outcome.gains:
            if sign * change[player] > 0:
                by_terrain.setdefault(extent.kind.terrain, []).append(abs(change[player]))
        parts = [
            f"{sum(points)} on {counted(len(points), name) if points[1:] else f'the {name}'}"
            for name, points in by_terrain.items()
        ]
        if parts:
            yield f"{verb} {listed(parts)}."


def _struggle_in(outcome: TryOutcome) -> Struggle:
    assert outcome.struggle
    return outcome.struggle


def _each_once(words: Sequence[str]) -> str:
    return listed(list(dict.fromkeys(words)))


_SENTENCES: dict[Aim, Callable[[PuzzleGoal, TryOutcome], list[str]]] = {
    Aim.SCORE: _completing,
    Aim.COMPLETE: _completing,
    Aim.RECALL: _recalling,
    Aim.SHARE: _invading,
    Aim.STEAL: _invading,
    Aim.BLOCK: _blocking,
    Aim.FARM: _farming,
    Aim.WIN: _winning,
}
