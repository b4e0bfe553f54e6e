"""What a move would do, in a player's words."""

from collections.abc import Sequence

from hyperburg.play.advice.choices import Choice, Standing
from hyperburg.play.advice.effect import FREE_VERBS, Effect, Verb
from hyperburg.text.features import amount, odds_text, sized
from hyperburg.text.phrases import counted, named, one, owner_text, whose

NO_EFFECT = "changes no score"
STANDING_TITLES = {
    Standing.GAINS: "Gains ground",
    Standing.GAINS_BY_CLAIM: "Gains only with a chip",
    Standing.KEEPS: "Keeps the standing",
    Standing.HARMS: "Better avoided",
    Standing.LOSES: "Loses ground",
}
IF_IT_ENDED = "If the game ended now:"

# Each verb has a sentence for each case that `_case_of` can find for it.
_SENTENCES = {
    (Verb.COMPLETES, ""): "completes {owner} {terrain}: {points}",
    (Verb.COMPLETES, "shared"): "completes {owner} {terrain}: {points} each",
    (Verb.COMPLETES, "theirs"): "completes {owner} {terrain}: {points} to {holders}",
    (
        Verb.COMPLETES,
        "taken",
    ): "completes {owner} {terrain}: {points} to {holders}, none to {others}",
    (Verb.RECALLS, ""): "recalls your {chip} from the {terrain}: {points}",
    (Verb.RIPENS, ""): "completes {owner} {terrain}: a recall pays {points}",
    (Verb.CLAIMS, ""): "claims {a_terrain}: {amount}",
    (Verb.CLAIMS, "open"): "claims {a_terrain}: {amount}, {gaps}",
    (Verb.JOINS, ""): "joins {owners} {terrain}: shared",
    (Verb.JOINS, "taken"): "joins {owners} {terrain}: it goes to {holders}",
    (Verb.EXTENDS, ""): "extends {owner} {terrain}: {amount}",
    (Verb.EXTENDS, "open"): "extends {owner} {terrain}: {amount}, {gaps}",
    (Verb.ADDS_TO, ""): "adds to {owner} {terrain}: {amount}",
    (Verb.COMPLETES_FREE, ""): "completes {a_free_terrain}: claim {points}",
    (Verb.RIPENS_FREE, ""): "completes {a_free_terrain}: {amount}",
    (Verb.RIPENS_FREE, "rich"): "completes {a_free_terrain} with {amount}: claim {points}",
    (Verb.CONTINUES_FREE, ""): "continues {a_free_terrain}: {amount}",
    (Verb.CONTINUES_FREE, "meets"): "continues {a_free_terrain} up to {rival}: {amount}",
    (Verb.CONTINUES_FREE, "rich"): "continues {a_free_terrain} with {amount}: claim {points}",
    (Verb.STARTS_FREE, "rich"): "starts {a_terrain} with {amount}: claim {points}",
    (Verb.STARTS_FREE, ""): "starts {a_terrain}: {amount}",
    (Verb.STARTS_FREE, "meets"): "starts {a_terrain} that shares a gap with {rival}: {amount}",
    (Verb.BLOCKS, ""): "blocks {owner} {sized} for good",
    (Verb.NEARLY_BLOCKS, ""): "nearly blocks {owner} {sized}",
    (
        Verb.NEARLY_BLOCKS,
        "odds",
    ): "nearly blocks {owner} {sized}: {after} of tiles fit, not {before}",
    (Verb.NARROWS, ""): "narrows a gap of {owner} {sized}",
    (Verb.NARROWS, "odds"): "narrows a gap of {owner} {sized} from {before} of tiles to {after}",
    (Verb.MEETS, ""): "makes {owner} {terrain} share a gap with {rival}",
    (Verb.LEAVES, ""): "leaves {others} {a_free_terrain} to finish, for {points}",
}


def effect_text(effect: Effect, names: Sequence[str], you: int) -> str:
    """An effect as the player who moves is told of it."""
    before, after = map(odds_text, effect.odds or (0, 0))
    persons = [*names[:you], "you", *names[you + 1 :]]
    return _SENTENCES[effect.verb, _case_of(effect, you)].format(
        terrain=effect.terrain,
        a_terrain=one(effect.terrain),
        a_free_terrain=one(f"free {effect.terrain}"),
        chip=effect.extent.kind.chip,
        amount=amount(effect.extent),
        sized=sized(effect.extent),
        gaps=counted(effect.gaps, "gap"),
        points=f"{effect.points:,}",
        before=before,
        after=after,
        holders=named(effect.holders, persons),
        others=named(effect.others, persons),
        owner=owner_text(effect.holders, names, you),
        owners=whose(sorted({*effect.holders, *effect.others}), names, you),
        rival=whose(effect.others, names, you, alone=True),
    )


def claim_gain_text(choice: Choice, you: int) -> str:
    """As in "+3 with a chip": the mover's whole gain with the best claim, if that adds to it."""
    if not choice.claim:
        return ""
    named = any(effect.verb in FREE_VERBS and effect.points for effect in choice.effects)
    how = "claiming another" if named else "with a chip"
    return f"{signed(choice.change[you] + choice.claim)} {how}"


def signed(points: int) -> str:
    """As in "+2" or "−1"."""
    return f"{points:+,}".replace("-", "−")


def _case_of(effect: Effect, you: int) -> str:
    if effect.verb in (Verb.COMPLETES, Verb.JOINS) and effect.others:
        return "taken"
    if effect.verb is Verb.COMPLETES and effect.holders != (you,):
        return "shared" if len(effect.holders) > 1 else "theirs"
    if effect.verb in (Verb.CONTINUES_FREE, Verb.STARTS_FREE) and effect.others:
        return "meets"
    if effect.verb in (Verb.RIPENS_FREE, Verb.CONTINUES_FREE, Verb.STARTS_FREE) and effect.points:
        return "rich"
    return "odds" if effect.odds else "open" if effect.gaps else ""
