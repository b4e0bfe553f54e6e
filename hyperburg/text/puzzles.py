"""What a puzzle asks for, its hints, and why a try fails or succeeds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from hyperburg.core.engine.move import piece_claimed
from hyperburg.core.engine.position import Position
from hyperburg.play.puzzles.attempt import Attempt, PuzzleHelp
from hyperburg.play.puzzles.goals import RIVAL, YOU, Aim, PuzzleGoal
from hyperburg.play.puzzles.outcome import (
    TargetOutcome,
    TryOutcome,
    Verdict,
    features_used,
    impossible_sides,
)
from hyperburg.play.puzzles.puzzle import Level
from hyperburg.play.puzzles.rings import ring_closed_by
from hyperburg.text.players import practice_names
from hyperburg.text.terrains import (
    Whose,
    feature_phrase,
    held_feature_phrase,
    sides_text,
    terrain_name,
)
from hyperburg.text.translation import (
    format_list,
    format_parts,
    format_sentences,
    ngettext,
    pgettext,
    tr,
)

_MOST_SENTENCES = 3
"""A verdict with more would not fit on the card."""


def level_text(level: Level) -> str:
    """Return the label of a puzzle's difficulty."""
    return {
        Level.EASY: pgettext("puzzle", "Easy"),
        Level.MEDIUM: pgettext("puzzle", "Medium"),
        Level.HARD: pgettext("puzzle", "Hard"),
        Level.TRICKY: pgettext("puzzle", "Tricky"),
    }[level]


def solved_text(solved: int, puzzles: int) -> str:
    """Say how many of the puzzles are solved."""
    if solved == puzzles:
        return tr("All solved!")
    return tr("{solved} of {puzzles} solved", solved=solved, puzzles=puzzles)


def title_text(position: Position, goal: PuzzleGoal) -> str:
    """Return a puzzle's title: its goal in a few words."""
    match goal.aim:
        case Aim.SCORE:
            return ngettext("Get {n} point", "Get {n} points", goal.least)
        case Aim.RECALL:
            return ngettext("Take back for {n} point", "Take back for {n} points", goal.least)
        case Aim.COMPLETE:
            return ngettext("Finish {n} at once", "Finish {n} at once", goal.least)
        case Aim.SHARE:
            return tr("Share {feature}", feature=_target_phrase(position, goal, Whose.ANY))
        case Aim.STEAL:
            return tr("Steal {feature}", feature=_target_phrase(position, goal, Whose.ANY))
        case Aim.BLOCK:
            return tr("Block for good")
        case Aim.FARM:
            return ngettext("Farm {n} point", "Farm {n} points", goal.least)
        case Aim.WIN:
            return tr("Win on the last move")


def goal_text(position: Position, goal: PuzzleGoal) -> str:
    """Return the sentence that says what a puzzle asks for."""
    match goal.aim:
        case Aim.SCORE:
            return ngettext(
                "Get {n} point with this one move.",
                "Get {n} points with this one move.",
                goal.least,
            )
        case Aim.RECALL:
            return ngettext(
                "Put your tile down, then take a chip back for {n} point.",
                "Put your tile down, then take a chip back for {n} points.",
                goal.least,
            )
        case Aim.COMPLETE:
            return ngettext(
                "Finish {n} thing with this one tile.",
                "Finish {n} things with this one tile.",
                goal.least,
            )
        case Aim.SHARE:
            return tr(
                "Find the chip with the green ring, and share {feature} with Rival.",
                feature=_target_phrase(position, goal, Whose.THIS),
            )
        case Aim.STEAL:
            return tr(
                "Find the chip with the green ring, and take {feature} from Rival.",
                feature=_target_phrase(position, goal, Whose.THIS),
            )
        case Aim.BLOCK:
            return tr(
                "Find the chip with the green ring, and block {feature} for good.",
                feature=_target_phrase(position, goal, Whose.THIS),
            )
        case Aim.FARM:
            return ngettext(
                "Make your meadows worth {n} point at the end of the game.",
                "Make your meadows worth {n} points at the end of the game.",
                goal.least,
            )
        case Aim.WIN:
            return tr("This is the last move of the game. Win it! A tie is not enough.")


def explanation_text(attempt: Attempt) -> str:
    """Return the line under a puzzle's goal, with the rule or the fact that it rests on."""
    position = attempt.position
    match attempt.goal.aim:
        case Aim.SCORE:
            return tr("Only what you finish counts.")
        case Aim.RECALL:
            return tr("Only a finished region of three tiles or more pays that much.")
        case Aim.COMPLETE:
            return tr("Each of them must give you points.")
        case Aim.SHARE:
            return tr("You need as many chips there as Rival has.")
        case Aim.STEAL:
            return tr("You need more chips there than Rival has.")
        case Aim.BLOCK:
            assert attempt.answer.target
            sides = impossible_sides(position.rules, attempt.answer.target.gaps[0].faces)
            assert sides
            return tr(
                "Leave a gap that no tile fits. No tile has {sides} together.",
                sides=_gap_sides_text(sides),
            )
        case Aim.FARM:
            return tr(
                "Now they are worth {now}. A meadow pays {rate} for each finished city that it"
                " touches.",
                now=attempt.goal.reached(position),
                rate=position.rules.kind_by_terrain["meadow"].unfinished.extra,
            )
        case Aim.WIN:
            totals = position.projected()
            return tr(
                "If the game ended now, you would have {yours} and Rival would have {rivals}.",
                yours=totals[YOU],
                rivals=totals[RIVAL],
            )


def puzzle_remark_text(attempt: Attempt) -> str:
    """Return the text of the verdict on the last try, or else of the help given, or ""."""
    if attempt.verdict and not attempt.done:
        return verdict_text(attempt.goal, attempt.verdict, attempt.last_try)
    if attempt.done or attempt.help is PuzzleHelp.ANSWER:
        outcome = attempt.last_try or attempt.answer
        sentences = [verdict_text(attempt.goal, Verdict.SOLVED, outcome)]
        if tiles := ring_closed_by(attempt.position, outcome.move):
            ring = ngettext(
                "Here {n} tile makes a ring around a corner.",
                "Here {n} tiles make a ring around a corner.",
                tiles,
            )
            sentences.append(ring)
        return format_sentences(sentences)
    if attempt.help is PuzzleHelp.CELL:
        return format_sentences([_hint_text(attempt), tr("Your tile goes on the green space.")])
    return _hint_text(attempt) if attempt.help else ""


def verdict_text(goal: PuzzleGoal, verdict: Verdict, outcome: TryOutcome | None) -> str:
    """Return the sentences on why a try fails or succeeds. No outcome means a discarded tile."""
    if outcome is None:
        return tr("You have only this one move, so do not discard your tile.")
    if outcome.target:
        return _target_text(goal, verdict, outcome.target)
    if goal.aim is Aim.WIN:
        sentences = _last_move_sentences(verdict, outcome)
    elif goal.aim is Aim.RECALL:
        sentences = _recall_sentences(goal, verdict, outcome)
    elif goal.aim is Aim.FARM:
        sentences = _meadow_sentences(goal, verdict, outcome)
    else:
        sentences = _finishing_sentences(goal, verdict, outcome)
    return format_sentences(list(sentences)[:_MOST_SENTENCES])


def _hint_text(attempt: Attempt) -> str:
    """Return a puzzle's first hint: which features the answer uses, but not where."""
    position = attempt.position
    answer = attempt.answer
    if attempt.goal.aim is Aim.BLOCK and answer.target:
        if answer.target.joined:
            return tr("Add to Rival's feature yourself, and lead it into a tight corner.")
        return tr("Put your tile next to the gap, not in it. Which side should face the gap?")
    phrases = [
        held_feature_phrase(each.terrain, position.holders(each.chips), practice_names(), YOU)
        for each in features_used(position, answer.move)
        if each.chips and (each.kind.complete or attempt.goal.counts_meadows)
    ]
    if piece := piece_claimed(answer.move, position.rules):
        phrases.append(feature_phrase(piece.terrain, Whose.FREE))
    return tr("The answer uses {features}.", features=format_list(dict.fromkeys(phrases)))


def _finishing_sentences(goal: PuzzleGoal, verdict: Verdict, outcome: TryOutcome) -> Iterator[str]:
    """Yield sentences on what a try finishes for the solver, and why a wrong one falls short."""
    scores = [award.score for award in outcome.awards]
    if yours := [score for score in scores if YOU in score.players and score.points]:
        yield ngettext(
            "You finish {features}, and get {n} point.",
            "You finish {features}, and get {n} points.",
            sum(score.points for score in yours),
            features=format_list(feature_phrase(score.terrain) for score in yours),
        )
    if verdict is Verdict.SOLVED:
        return
    if verdict is Verdict.NOTHING:
        yield tr("You get no points.")
    elif goal.aim is Aim.COMPLETE:
        yield ngettext(
            "You need to finish {n} thing.", "You need to finish {n} things.", goal.least
        )
    else:
        yield _points_needed(goal)
    for score in scores:
        feature = feature_phrase(score.terrain)
        if YOU not in score.players:
            yield tr("You finish {feature} for Rival.", feature=feature)
        elif not score.points:
            yield tr("You finish {feature}, but that pays nothing.", feature=feature)
    if outcome.unclaimed:
        free = _features_text((extent.kind.terrain for extent in outcome.unclaimed), Whose.FREE)
        yield tr("You finish {features}, but you have no chip there.", features=free)
    if outcome.still_open:
        extended = _features_text(
            (extent.kind.terrain for extent in outcome.still_open), Whose.YOURS
        )
        yield tr("You extend {features}, but there is still a gap.", features=extended)


def _recall_sentences(goal: PuzzleGoal, verdict: Verdict, outcome: TryOutcome) -> Iterator[str]:
    """Yield sentences on what taking a chip back paid, and why a wrong try falls short."""
    if verdict is Verdict.NO_RECALL:
        yield tr("You take no chip back, and here nothing scores by itself.")
        return
    score, extent, _ = outcome.awards[0]
    yield ngettext(
        "That chip gives you {n} point.", "That chip gives you {n} points.", score.points
    )
    if verdict is Verdict.SOLVED:
        return
    if score.complete:
        yield _points_needed(goal)
    elif extent.size < extent.kind.fewest_cells:
        yield tr("Its region is too small to count as finished.")
    else:
        yield tr("Its region is not finished.")
    if any(other != extent for other in outcome.awaiting_recall):
        yield tr("The region that you finish has a different chip.")


def _meadow_sentences(goal: PuzzleGoal, verdict: Verdict, outcome: TryOutcome) -> Iterator[str]:
    """Yield sentences on what the solver's meadows are worth after a try, and what is needed."""
    if verdict is Verdict.NOTHING:
        yield tr("After that, you have no meadow that touches a finished city.")
    else:
        yield ngettext(
            "That makes your meadows worth {n} point.",
            "That makes your meadows worth {n} points.",
            outcome.reached,
        )
    if verdict is Verdict.TOO_LITTLE:
        yield _points_needed(goal)


def _last_move_sentences(verdict: Verdict, outcome: TryOutcome) -> Iterator[str]:
    """Yield sentences on the game's result after a try, and on each player's gains."""
    totals = {"yours": outcome.totals[YOU], "rivals": outcome.totals[RIVAL]}
    if verdict is Verdict.SOLVED:
        yield tr("You win, {yours} to {rivals}.", **totals)
    elif verdict is Verdict.TIED:
        yield tr("That is only a tie, {yours} to {rivals}.", **totals)
    else:
        yield tr("You would lose, {yours} to {rivals}.", **totals)
    if changes := _point_changes_text(outcome, YOU):
        yield tr("Your points: {changes}.", changes=changes)
    if changes := _point_changes_text(outcome, RIVAL):
        yield tr("Rival's points: {changes}.", changes=changes)
    if not outcome.gains:
        yield tr("That move changes nobody's points.")


def _target_text(goal: PuzzleGoal, verdict: Verdict, target: TargetOutcome) -> str:
    """Return the verdict on a try at sharing, stealing or blocking a feature, as a sentence."""
    feature = feature_phrase(target.extent.kind.terrain, Whose.THIS)
    match verdict:
        case Verdict.NOT_JOINED:
            return tr("Your tile does not extend {feature}, so nothing changes.", feature=feature)
        case Verdict.NO_CHIP_JOINED:
            return tr("You only extend {feature}. You still have no chip there.", feature=feature)
        case Verdict.FINISHED_FOR_RIVAL:
            return tr("You finish {feature} for Rival.", feature=feature)
        case Verdict.ONLY_SHARED:
            return tr("You would have as many chips there as Rival, so you would only share.")
        case Verdict.OUTNUMBERED:
            return tr("Rival would still have more chips there, and keep all the points.")
        case Verdict.GAPS_UNCHANGED:
            return tr("Your tile is not next to any gap there, so Rival can finish just as easily.")
        case Verdict.GAP_STILL_FITS:
            return tr(
                "The gap next to your tile needs {sides}. Some tiles still fit there.",
                sides=_gap_sides_text(target.changed_gaps[0].faces),
            )
    if goal.aim is Aim.BLOCK:
        return tr(
            "The gap now needs {sides}. No tile fits there, so Rival's chip is stuck.",
            sides=_gap_sides_text(target.gaps[0].faces),
        )
    if target.your_chips > target.rivals_chips:
        return tr("You have more chips there than Rival, so you take all the points.")
    return tr("You have as many chips there as Rival, so you both get all the points.")


def _target_phrase(position: Position, goal: PuzzleGoal, whose: Whose) -> str:
    """Return the phrase for the feature that a goal is about, such as "this city"."""
    assert goal.target
    return feature_phrase(position.features.under(goal.target).terrain, whose)


def _points_needed(goal: PuzzleGoal) -> str:
    """Return the sentence that says how many points a goal asks for."""
    return ngettext("You need {n} point.", "You need {n} points.", goal.least)


def _features_text(terrains: Iterable[str], whose: Whose) -> str:
    """Return a phrase that names each terrain's feature once, as in "your city and your road"."""
    return format_list(feature_phrase(terrain, whose) for terrain in dict.fromkeys(terrains))


def _gap_sides_text(terrains: Sequence[str]) -> str:
    """Return a phrase for a gap's sides by terrain, as in "2 city sides and 1 road side"."""
    return format_list(sides_text(terrain, n) for terrain, n in Counter(terrains).most_common())


def _point_changes_text(outcome: TryOutcome, player: int) -> str:
    """Return how a try changes a player's points by terrain, as in "City +3, Road −1"."""
    by_terrain = Counter[str]()
    for extent, change in outcome.gains:
        by_terrain[extent.kind.terrain] += change[player]
    labels = (
        f"{terrain_name(terrain)} {points:+}".replace(" -", " −")
        for terrain, points in by_terrain.items()
        if points
    )
    return format_parts(labels)
