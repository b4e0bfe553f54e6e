"""What the coach says of a move, and of a lead. With no `you`, every player is named."""

from collections import Counter
from collections.abc import Sequence

from hyperburg.play.advice.analysis import Highlights, LeadParts
from hyperburg.play.advice.effect import Verb
from hyperburg.play.advice.findings import Judgement
from hyperburg.play.advice.reasons import Act, Edge, Reason
from hyperburg.text.effects import NO_EFFECT, signed
from hyperburg.text.features import amount, described, odds_text, sized
from hyperburg.text.phrases import counted, named, one, whose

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
    Edge.POINTS: "would be further ahead if the game ended there",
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
    return "" if mean is None else f"missed {points_text(mean)} a move"


def why_text(judgement: Judgement, names: Sequence[str], you: int | None) -> str:
    """One sentence on what only the best move does, and only the move played; or why that was good.

    The loss stands beside it, so it gives no other figure for the difference.
    """
    reason = judgement.reason
    if reason.edge is None:
        good = f"It {_acts_text(reason.best, names, you)}"
        if judgement.merit < 0.5:
            return f"{good}, and no better move was found."
        return f"{good}, and beats an ordinary move by {points_text(judgement.merit)}."
    if judgement.played is None and not _costs(judgement):
        return "A pass gives the tile away, but no move was found that gains with it."
    better = _better_text(judgement, names, you)
    if judgement.played is None:
        return f"A pass gives the tile away, and the better move {better}."
    if played := _played_text(judgement, names, you):
        other = "Your move" if judgement.player == you else "The move played"
        return f"{other} {played}; the better one {better}."
    return f"The better move {'does the same, and also ' * reason.shared}{better}."


def hint_text(judgement: Judgement, names: Sequence[str], you: int | None) -> str:
    """For a move that is still to be made."""
    return f"The best move found {_acts_text(judgement.reason.best, names, you)}."


def signed_text(points: float) -> str:
    """As in "+2" or "−1": a whole number."""
    return signed(round(points)) if round(points) else "0"


def whole_parts(parts: LeadParts) -> tuple[int, int, int]:
    """The lead, the choices and the luck, rounded so that they still add up."""
    lead = round(parts.lead)
    luck = round(parts.luck)
    return lead, lead - luck, luck


def parts_text(parts: LeadParts) -> str:
    lead, choices, luck = map(signed_text, whole_parts(parts))
    return f"Lead {lead}: {choices} from choices, {luck} from the luck of the draw"


def _persons(names: Sequence[str], you: int | None) -> list[str]:
    return ["you" if player == you else name for player, name in enumerate(names)]


def _played_text(judgement: Judgement, names: Sequence[str], you: int | None) -> str:
    """What only the move played does. It is empty if that is nothing."""
    reason = judgement.reason
    good, harm = (act and _act_text(act, names, you) for act in (reason.played, reason.harm))
    if reason.threat:
        rival = _persons(names, you)[(judgement.player + 1) % len(names)]
        harm = f"allows {rival} a reply that {_act_text(reason.threat, names, you)}"
    return ", but ".join(filter(None, [good, harm]))


def _better_text(judgement: Judgement, names: Sequence[str], you: int | None) -> str:
    """What only the best move does, and where its edge lies if that does not show."""
    reason = judgement.reason
    persons = _persons(names, you)
    assert reason.edge
    edge = _EDGES[reason.edge].format(
        mover=persons[judgement.player], following=persons[(judgement.player + 1) % len(names)]
    )
    if reason.eased:
        edge = _eased_text(*reason.eased)
    elif reason.threat:
        edge = "makes that reply less likely"
    elif reason.harm and not (reason.best or reason.played):
        edge = "avoids that"
    elif _acts_suffice(reason):
        return _acts_text(reason.best, names, you)
    return f"{_acts_text(reason.best, names, you)}, and {edge}" if reason.best else edge


def _acts_suffice(reason: Reason) -> bool:
    """Whether the best move's acts plainly outdo those of the move played."""
    if not reason.best:
        return False
    if not reason.played or len(reason.best) > 1:
        return True
    best = reason.best[0].effect
    played = reason.played.effect
    alike = (best.verb, best.terrain) == (played.verb, played.terrain)
    return reason.edge is Edge.POINTS and (alike or best.points > played.points)


def _eased_text(best: Act, played: Act) -> str:
    gaps = best.effect.gaps
    how = f"leaves the {best.effect.terrain} easier to finish"
    if gaps < played.effect.gaps:
        return f"{how}: {counted(gaps, 'gap')}, not {played.effect.gaps:,}"
    gap = "its hardest gap" if gaps > 1 else "its gap"
    before = played.hardest
    fits = f"{odds_text(best.hardest or 0)} of tiles fit {gap}"
    return f"{how}: {fits}, not {odds_text(before) if before else 'none'}"


def _acts_text(acts: Sequence[Act], names: Sequence[str], you: int | None) -> str:
    texts = Counter(_act_text(act, names, you) for act in acts)
    told = (f"{text}, and another" if times > 1 else text for text, times in texts.items())
    return " and ".join(told) or NO_EFFECT


def _act_text(act: Act, names: Sequence[str], you: int | None) -> str:
    effect = act.effect
    persons = _persons(names, you)
    you = len(names) if you is None else you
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
