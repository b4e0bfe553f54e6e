"""Everything that the coach says of a move or of a lead.

`you` is the player who reads the text. If it is None, every player is called by name.
"""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from hyperburg.core.engine.move import Move
from hyperburg.play.advice.analysis import LeadParts
from hyperburg.play.advice.coach_tasks import Judgement
from hyperburg.play.advice.remarks import Remark, RemarkKind
from hyperburg.text.players import names_text
from hyperburg.text.terrains import Whose, feature_phrase, held_feature_phrase
from hyperburg.text.translation import format_number, format_sentences, ngettext, pgettext, tr


class CoachParagraph(NamedTuple):
    """What the coach says of one of the two moves that it compares."""

    label: str
    """Which move the sentences are about. Empty if there is only one."""
    sentences: str
    is_about_best: bool


def remark_text(remark: Remark, names: Sequence[str], you: int | None) -> str:
    """Return a remark as one sentence, whose unspoken subject is the move."""
    # Translators: {feature} is a phrase such as "your city", and is the object of the verb.
    feature = held_feature_phrase(remark.terrain, remark.holders, names, you)
    free = feature_phrase(remark.terrain, Whose.FREE)
    name = "" if remark.player is None else names[remark.player]
    is_you = remark.player == you
    points = remark.points
    count = remark.count
    match remark.kind:
        case RemarkKind.WINS:
            return tr("Wins the game, {own} to {other}.", own=points, other=count)
        case RemarkKind.SHARES_WIN:
            return ngettext(
                "Shares the win with {n} other player.",
                "Shares the win with {n} other players.",
                count - 1,
            )
        case RemarkKind.LOSES:
            return tr("Loses the game, {own} to {other}.", own=points, other=count)
        case RemarkKind.DISCARDS:
            return tr("Discards the tile.")
        case RemarkKind.CHANGES_NO_POINTS:
            return tr("Changes nobody's points.")
        case RemarkKind.KEEPS_CHIP:
            return ngettext(
                "Saves the chip for later, leaving {n} in hand.",
                "Saves the chip for later, leaving {n} in hand.",
                count,
            )
        case RemarkKind.CLAIMS_AND_FINISHES:
            return ngettext(
                "Claims and finishes {feature} for {n} point.",
                "Claims and finishes {feature} for {n} points.",
                points,
                feature=feature_phrase(remark.terrain),
            )
        case RemarkKind.FINISHES if len(remark.holders) > 1:
            return ngettext(
                "Finishes {feature}: {n} point each for {names}.",
                "Finishes {feature}: {n} points each for {names}.",
                points,
                feature=feature,
                names=names_text(remark.holders, names),
            )
        case RemarkKind.FINISHES:
            return ngettext(
                "Finishes {feature} for {n} point.",
                "Finishes {feature} for {n} points.",
                points,
                feature=feature,
            )
        case RemarkKind.RECALLS:
            return ngettext(
                "Scores {feature} for {n} point, and takes the chip back.",
                "Scores {feature} for {n} points, and takes the chip back.",
                points,
                feature=feature,
            )
        case RemarkKind.CLAIMS_FINISHED:
            return ngettext(
                "Claims and finishes {feature}. Taking the chip back will pay {n} point.",
                "Claims and finishes {feature}. Taking the chip back will pay {n} points.",
                points,
                feature=feature_phrase(remark.terrain),
            )
        case RemarkKind.FINISHES_FOR_RECALL:
            return ngettext(
                "Finishes {feature}. Taking a chip back will pay {n} point.",
                "Finishes {feature}. Taking a chip back will pay {n} points.",
                points,
                feature=feature,
            )
        case RemarkKind.CLAIMS_MEADOW:
            return ngettext(
                "Claims a meadow, worth {points} so far. Its cities may pay up to {n} point.",
                "Claims a meadow, worth {points} so far. Its cities may pay up to {n} points.",
                count,
                points=points,
            )
        case RemarkKind.CLAIMS_BLOCKED:
            return ngettext(
                "Claims {feature} that can never be finished, worth {n} point.",
                "Claims {feature} that can never be finished, worth {n} points.",
                points,
                feature=feature_phrase(remark.terrain),
            )
        case RemarkKind.CLAIMS:
            return ngettext(
                "Claims {feature}, worth {n} point so far.",
                "Claims {feature}, worth {n} points so far.",
                points,
                feature=feature_phrase(remark.terrain),
            )
        case RemarkKind.TAKES_OVER if is_you:
            return ngettext(
                "You take over {feature}, worth {n} point.",
                "You take over {feature}, worth {n} points.",
                points,
                feature=feature,
            )
        case RemarkKind.TAKES_OVER:
            return ngettext(
                "{name} takes over {feature}, worth {n} point.",
                "{name} takes over {feature}, worth {n} points.",
                points,
                name=name,
                feature=feature,
            )
        case RemarkKind.SHARES if is_you:
            return ngettext(
                "You now share {feature}, worth {n} point.",
                "You now share {feature}, worth {n} points.",
                points,
                feature=feature,
            )
        case RemarkKind.SHARES:
            return ngettext(
                "{name} now shares {feature}, worth {n} point.",
                "{name} now shares {feature}, worth {n} points.",
                points,
                name=name,
                feature=feature,
            )
        case RemarkKind.BLOCKS:
            return tr("Blocks {feature}, which can now never be finished.", feature=feature)
        case RemarkKind.THREATENS_TO_SHARE if is_you:
            return ngettext(
                "You are now one tile away from sharing {feature}, worth {n} point.",
                "You are now one tile away from sharing {feature}, worth {n} points.",
                points,
                feature=feature,
            )
        case RemarkKind.THREATENS_TO_SHARE:
            return ngettext(
                "{name} is now one tile away from sharing {feature}, worth {n} point.",
                "{name} is now one tile away from sharing {feature}, worth {n} points.",
                points,
                name=name,
                feature=feature,
            )
        case RemarkKind.SHUTS_OUT if is_you:
            return tr("You are no longer one tile away from sharing {feature}.", feature=feature)
        case RemarkKind.SHUTS_OUT:
            return tr(
                "{name} is no longer one tile away from sharing {feature}.",
                name=name,
                feature=feature,
            )
        case RemarkKind.MERGES:
            return ngettext(
                "Joins {feature} to another with a chip. Together they are worth {n} point.",
                "Joins {feature} to another with a chip. Together they are worth {n} points.",
                points,
                feature=feature,
            )
        case RemarkKind.GROWS:
            return ngettext(
                "Grows {feature} from {before} to {n} point.",
                "Grows {feature} from {before} to {n} points.",
                points,
                feature=feature,
                before=count,
            )
        case RemarkKind.REACHES_CITIES:
            return ngettext(
                "Stretches {feature} to touch {n} city.",
                "Stretches {feature} to touch {n} cities.",
                count,
                feature=feature,
            )
        case RemarkKind.MAKES_HARDER:
            return tr("Makes {feature} harder to finish.", feature=feature)
        case RemarkKind.MAKES_EASIER:
            return tr("Makes {feature} easier to finish.", feature=feature)
        case RemarkKind.LEAVES_GAPS:
            return ngettext(
                "Leaves {feature} with {n} gap to fill.",
                "Leaves {feature} with {n} gaps to fill.",
                count,
                feature=feature,
            )
        case RemarkKind.LEAVES_HARDEST_GAP:
            return ngettext(
                "Leaves {feature} with a gap that {n} tile in 100 fits.",
                "Leaves {feature} with a gap that {n} tiles in 100 fit.",
                count,
                feature=feature,
            )
        case RemarkKind.COULD_CLAIM_AND_FINISH:
            return ngettext(
                "Next, {name} could claim and finish {feature} for {n} point.",
                "Next, {name} could claim and finish {feature} for {n} points.",
                points,
                name=name,
                feature=free,
            )
        case RemarkKind.COULD_FINISH:
            return ngettext(
                "Next, {name} could finish {feature} for {n} point.",
                "Next, {name} could finish {feature} for {n} points.",
                points,
                name=name,
                feature=feature if len(remark.holders) > 1 else feature_phrase(remark.terrain),
            )
        case RemarkKind.COULD_CLAIM_MEADOW:
            return ngettext(
                "Next, {name} could claim a free meadow whose cities may pay up to {n} point.",
                "Next, {name} could claim a free meadow whose cities may pay up to {n} points.",
                count,
                name=name,
            )
        case RemarkKind.COULD_CLAIM:
            return ngettext(
                "Next, {name} could claim {feature} worth {n} point.",
                "Next, {name} could claim {feature} worth {n} points.",
                points,
                name=name,
                feature=free,
            )
        case RemarkKind.COULD_TAKE_OVER:
            return ngettext(
                "Next, {name} could take over {feature}, worth {n} point.",
                "Next, {name} could take over {feature}, worth {n} points.",
                points,
                name=name,
                feature=feature,
            )
        case RemarkKind.COULD_SHARE:
            return ngettext(
                "Next, {name} could share {feature}, worth {n} point.",
                "Next, {name} could share {feature}, worth {n} points.",
                points,
                name=name,
                feature=feature,
            )
        case RemarkKind.COULD_BLOCK:
            return tr("Next, {name} could block {feature} for good.", name=name, feature=feature)
        case RemarkKind.COULD_THREATEN_TO_SHARE:
            return tr(
                "Next, {name} could come within one tile of sharing {feature}.",
                name=name,
                feature=feature,
            )
    assert_never(remark.kind)


def explanation(
    judgement: Judgement, names: Sequence[str], you: int | None
) -> list[CoachParagraph]:
    """Return the paragraphs that say what a judged move did, or why another was better.

    For a mistake, the move with the largest cause comes first.
    """
    if not judgement.is_mistake:
        return [CoachParagraph("", _sentences(judgement, judgement.played, names, you), True)]
    if not judgement.reasons:
        sentences = tr("No one thing stands out, but the coach expects more from it.")
        return [CoachParagraph(better_move_label(), sentences, True)]
    paragraphs = []
    for move in dict.fromkeys(reason.move for reason in judgement.reasons):
        is_best = move == judgement.best
        label = better_move_label() if is_best else played_move_label(judgement, you)
        paragraphs.append(CoachParagraph(label, _sentences(judgement, move, names, you), is_best))
    return paragraphs


def why_text(judgement: Judgement, names: Sequence[str], you: int | None) -> str:
    """Return a judgement's explanation as running text, each paragraph after its label."""
    return format_sentences(map(paragraph_text, explanation(judgement, names, you)))


def paragraph_text(paragraph: CoachParagraph) -> str:
    """Return a paragraph's sentences after its label, if it has one."""
    if not paragraph.label:
        return paragraph.sentences
    return tr("{label}: {sentences}", label=paragraph.label, sentences=paragraph.sentences)


def hint_text(judgement: Judgement, names: Sequence[str], you: int | None) -> str:
    """Return the coach's sentences on what the best move does, for a move still to be made."""
    return _sentences(judgement, judgement.best, names, you)


def _sentences(
    judgement: Judgement, move: Move | None, names: Sequence[str], you: int | None
) -> str:
    """Return what a judgement says of one of its two moves, as running text."""
    remarks = [reason.remark for reason in judgement.reasons if reason.move == move]
    return format_sentences(remark_text(remark, names, you) for remark in remarks)


def better_move_label() -> str:
    """Return the translated label "Better move"."""
    return tr("Better move")


def played_move_label(judgement: Judgement, you: int | None) -> str:
    """Return "Your move" if the judged move is the reader's, and otherwise "Move played"."""
    if judgement.player == you:
        return pgettext("the move that you made", "Your move")
    return tr("Move played")


def verdict_text(judgement: Judgement) -> str:
    """Return the heading for a move, such as "Best move!" or "Cost 2.5 points"."""
    if judgement.throws_win_away:
        was_shared = judgement.win and judgement.win.played
        return tr("Gave away part of the win") if was_shared else tr("Threw away the win")
    if not judgement.is_mistake:
        return tr("Best move!") if judgement.played == judgement.best else tr("Cost nothing")
    loss = round(judgement.loss, 1)
    if loss.is_integer():
        return ngettext("Cost {n} point", "Cost {n} points", int(loss))
    # Translators: the number has one decimal, as in 2.5.
    return tr("Cost {number} points", number=format_number(loss, 1))


def move_heading(judgement: Judgement) -> str:
    """Return a move's number with the verdict on it, as in "Move 20: Best move!"."""
    return tr(
        "Move {number}: {verdict}", number=judgement.turn + 1, verdict=verdict_text(judgement)
    )


def old_move_text(old: Judgement) -> str:
    """Return the heading for a move that is being tried again."""
    return tr("Your first try: {verdict}", verdict=verdict_text(old))


def retry_text(new: Judgement, old: Judgement) -> str:
    """Return the verdict on a move that was tried again, compared with the old move."""
    verdict = verdict_text(new)
    if not new.is_mistake:
        return verdict
    if new.played == old.played:
        return tr("The same move as before: {verdict}", verdict=verdict)
    if verdict == verdict_text(old):
        return tr("No better and no worse: {verdict}", verdict=verdict)
    if new.severity > old.severity:
        return tr("Worse than before: {verdict}", verdict=verdict)
    return tr("Better than before: {verdict}", verdict=verdict)


def mean_loss_text(mean_loss: float) -> str:
    """Say how many points a player's moves cost on average."""
    # Translators: the number has one decimal, as in 2.5.
    return tr("On average, a move cost {number} points.", number=format_number(mean_loss, 1))


def signed_number(points: float) -> str:
    """Write a number rounded to a whole one, with its sign, as in "+2", "0" or "−1"."""
    whole = round(points)
    sign = "+" if whole > 0 else "−" if whole < 0 else ""
    return sign + format_number(abs(whole))


def lead_text(parts: LeadParts) -> str:
    """Say how much of a player's lead came from choices, and how much from luck."""
    lead, choices, luck = map(signed_number, parts.rounded())
    return tr(
        "Lead {lead}: {choices} from choices, {luck} from the luck of the draw.",
        lead=lead,
        choices=choices,
        luck=luck,
    )
