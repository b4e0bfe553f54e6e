"""What the coach says of a move, and of a lead. With no `you`, every player is named."""

from collections.abc import Sequence

from hyperburg.advice.analysis import Highlights, LeadParts
from hyperburg.advice.effect import Verb
from hyperburg.advice.findings import Judgement
from hyperburg.advice.reasons import Act, Edge, Reason
from hyperburg.wording.effects import NO_EFFECT, signed
from hyperburg.wording.features import amount, described, odds_text, sized
from hyperburg.wording.phrases import counted, named, one, whose

_ACTS = {
    Verb.COMPLETES: "completes {owner} {terrain} for {points}",
    Verb.RECALLS: "recalls {a_chip} from {a_terrain} for {points}",
    Verb.RIPENS: "completes {owner} {terrain} for a recall worth {points}",
    Verb.CLAIMS: "claims {described}",
    Verb.JOINS: "joins {owners} {terrain}",
    Verb.EXTENDS: "extends {owner} {terrain} to {amount}",
    Verb.ADDS_TO: "brings {owner} {terrain} to {amount}",
    Verb.BLOCKS: "blocks {owner} {sized} for good",
    Verb.NEARLY_BLOCKS: "nearly blocks {owner} {sized}",
    Verb.NARROWS: "narrows a gap of {owner} {sized}",
    Verb.MEETS: "brings {owner} {terrain} within one tile of {rival}",
    Verb.LEAVES: "leaves {others} a free {terrain} to finish for {points}",
}
_CLAIMS_AT_ONCE = "claims and completes {a_terrain} for {points}"
_EDGES = {
    Edge.POINTS: "is {points} further ahead at once",
    Edge.CHIP: "ends with more chips in hand",
    Edge.PROSPECTS: "is likely to pay more by the end",
    Edge.OWN_DRAWS: "leaves {mover} more to gain from later tiles",
    Edge.NEXT_DRAW: "leaves {following} less to gain from the next tile",
}


def points_text(points: float) -> str:
    """As in "1 point" or "2.5 points"."""
    number = f"{points:,.1f}".removesuffix(".0")
    return f"{number} point{'s' * (number != '1')}"


def verdict_text(judgement: Judgement) -> str:
    """As in "cost 2.5 points"."""
    return f"cost {points_text(judgement.loss)}" if _costs(judgement) else "as good as any found"


def move_text(judgement: Judgement, name: str, you: int | None) -> str:
    """As in "Yellow's move 20 cost 1 point", given its player's name."""
    owner = "Your" if judgement.player == you else f"{name}'s"
    verdict = verdict_text(judgement) if _costs(judgement) else "cost nothing"
    return f"{owner} move {judgement.turn + 1:,} {verdict}"


def old_move_text(old: Judgement) -> str:
    """For a move that is being tried again."""
    return f"{move_text(old, '', old.player)}."


def retry_text(new: Judgement, old: Judgement) -> str:
    """The verdict on a move tried again, beside the old move's."""
    now, then = (points_text(each.loss) if _costs(each) else "nothing" for each in (new, old))
    if new.played == old.played:
        return f"That is the move you played. It costs {now}."
    if now == then:
        return f"No difference: this move costs {now}, as the old one did."
    word = "Worse" if new.loss > old.loss else "Better" if _costs(new) else "As good as any found"
    return f"{word}: this move costs {now}; the old one cost {then}."


def _costs(judgement: Judgement) -> bool:
    """Whether its loss shows, to one decimal. Only a pass can have one that does not."""
    return round(judgement.loss, 1) > 0


def mean_loss_text(highlights: Highlights) -> str:
    mean = highlights.mean_loss
    return "" if mean is None else f"lost {points_text(mean)} a move"


def why_text(judgement: Judgement, names: Sequence[str], you: int | None) -> str:
    """One sentence on why the best move is better than the move played, or why that was good."""
    reason = judgement.reason
    if reason.edge is None:
        good = f"It {_act_text(reason.best, names, you)}"
        if judgement.merit < 0.5:
            return f"{good}, and no better move was found."
        return f"{good}, and beats an ordinary move by {points_text(judgement.merit)}."
    (best, played), persons = _contrast(reason, names, you), _persons(names, you)
    if judgement.played is None and not _costs(judgement):
        return "A pass gives the tile away, but no move was found that gains with it."
    if judgement.played is None:
        return f"A pass gives the tile away, and the better move {best}."
    edge = _EDGES[reason.edge].format(
        points=points_text(reason.points),
        mover=persons[judgement.player],
        following=persons[(judgement.player + 1) % len(names)],
    )
    if best == played:
        both = "Neither move changes a score" if best == NO_EFFECT else f"Either move {best}"
        return f"{both}, but the better one {edge}."
    other = "Your move" if judgement.player == you else "The move played"
    if reason.best is None:
        return f"{other} {played}; the better one {NO_EFFECT}, but {edge}."
    return f"{other} {played}; the better one {best}, and {edge}."


def hint_text(judgement: Judgement, names: Sequence[str], you: int | None) -> str:
    """For a move that is still to be made."""
    return f"The best move found {_act_text(judgement.reason.best, names, you)}."


def signed_text(points: float) -> str:
    """As in "+2" or "−1": a whole number."""
    return signed(round(points)) if round(points) else "0"


def whole_parts(parts: LeadParts) -> tuple[int, int, int]:
    """The lead, the choices and the luck, rounded so that they still add up."""
    lead, luck = round(parts.lead), round(parts.luck)
    return lead, lead - luck, luck


def parts_text(parts: LeadParts) -> str:
    lead, choices, luck = map(signed_text, whole_parts(parts))
    return f"Lead {lead}: {choices} from choices, {luck} from the luck of the draw"


def _persons(names: Sequence[str], you: int | None) -> list[str]:
    return ["you" if player == you else name for player, name in enumerate(names)]


def _contrast(reason: Reason, names: Sequence[str], you: int | None) -> tuple[str, str]:
    """The two moves' acts, with their gaps where those are what differs."""
    best, played = (_act_text(act, names, you) for act in (reason.best, reason.played))
    if reason.edge is Edge.PROSPECTS or best == played:
        return best + _gaps_text(reason.best), played + _gaps_text(reason.played)
    return best, played


def _gaps_text(act: Act | None) -> str:
    if not (act and act.effect.gaps):
        return ""
    gaps = counted(act.effect.gaps, "gap")
    if act.hardest is None:
        return f" ({gaps})"
    fit = f"{odds_text(act.hardest)} of tiles fit" if act.hardest else "no tile fits"
    return f" ({gaps}; {fit}{' the hardest' * (act.effect.gaps > 1)})"


def _act_text(act: Act | None, names: Sequence[str], you: int | None) -> str:
    if act is None:
        return NO_EFFECT
    effect, persons, you = act.effect, _persons(names, you), len(names) if you is None else you
    at_once = act.claimed and effect.verb is Verb.COMPLETES
    text = (_CLAIMS_AT_ONCE if at_once else _ACTS[effect.verb]).format(
        terrain=effect.terrain,
        a_terrain=one(effect.terrain),
        a_chip=one(effect.extent.kind.chip),
        amount=amount(effect.extent),
        described=one(described(effect.extent)),
        sized=sized(effect.extent),
        points=counted(effect.points, "point"),
        others=named(effect.others, persons),
        owner=whose(effect.holders, names, you),
        owners=whose(sorted({*effect.holders, *effect.others}), names, you),
        rival=whose(effect.others, names, you, alone=True),
    )
    if effect.verb is Verb.JOINS and effect.others:
        return f"{text} in favor of {named(effect.holders, persons)}"
    if effect.verb is Verb.COMPLETES and effect.others:
        return f"{text}, with none for {named(effect.others, persons)}"
    return text
