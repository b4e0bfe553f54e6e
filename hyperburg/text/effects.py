"""What a move would do, as it is told to the player who is about to make it."""

from collections.abc import Sequence

from hyperburg.core.messages import Message
from hyperburg.play.advice.choices import Standing
from hyperburg.play.advice.effect_types import Effect, Verb
from hyperburg.text.players import names_text
from hyperburg.text.terrains import feature_phrase, held_feature_phrase
from hyperburg.text.translation import ngettext, tr, translate

STANDING_TITLES = {
    Standing.GAINS: Message("Good for you"),
    Standing.GAINS_BY_CLAIM: Message("Good with a chip"),
    Standing.KEEPS: Message("Changes little"),
    Standing.HARMS: Message("Better avoided"),
    Standing.LOSES: Message("Good for a rival"),
}

# The sentences that name nothing but the feature.
_SENTENCES = {
    Verb.EXTENDS: Message("Makes {feature} bigger."),
    Verb.ADDS_TO: Message("Makes {feature} worth more."),
    Verb.DEVALUES: Message("Makes {feature} worth less."),
    Verb.RIPENS_FREE: Message("Finishes {feature}."),
    Verb.CONTINUES_FREE: Message("Joins {feature}."),
    Verb.BLOCKS: Message("Blocks {feature} for good."),
    Verb.NEARLY_BLOCKS: Message("Makes {feature} very hard to finish."),
    Verb.NARROWS: Message("Makes {feature} harder to finish."),
}


def effect_text(effect: Effect, names: Sequence[str], you: int) -> str:
    """Return the sentence for one effect of a move by `you`, such as "Makes your city bigger"."""
    verb = effect.verb
    points = effect.points
    feature = held_feature_phrase(effect.terrain, effect.holders, names, you)
    if verb is Verb.COMPLETES:
        return _finishing_text(effect, feature, names, you)
    if verb is Verb.JOINS:
        return _merging_text(effect, names, you)
    if verb is Verb.MEETS or (effect.others and verb in (Verb.CONTINUES_FREE, Verb.STARTS_FREE)):
        return _meeting_text(effect, names, you)
    if verb is Verb.RECALLS:
        return ngettext(
            "Takes your chip back. You get {n} point.",
            "Takes your chip back. You get {n} points.",
            points,
        )
    if verb is Verb.RIPENS:
        return ngettext(
            "Finishes {feature}. Taking a chip back from it pays {n} point.",
            "Finishes {feature}. Taking a chip back from it pays {n} points.",
            points,
            feature=feature,
        )
    if verb is Verb.COMPLETES_FREE:
        return ngettext(
            "Finishes {feature}. With a chip on it, you get {n} point.",
            "Finishes {feature}. With a chip on it, you get {n} points.",
            points,
            feature=feature,
        )
    if verb is Verb.LEAVES:
        return ngettext(
            "Unless you take it, {name} may then finish {feature} for {n} point.",
            "Unless you take it, {name} may then finish {feature} for {n} points.",
            points,
            name=names[effect.others[0]],
            feature=feature,
        )
    if verb is Verb.CLAIMS:
        return tr("Takes {feature}.", feature=feature_phrase(effect.terrain))
    if verb is Verb.STARTS_FREE:
        return tr("Starts {feature}.", feature=feature_phrase(effect.terrain))
    return translate(Message(_SENTENCES[verb].english, feature=feature))


def _finishing_text(effect: Effect, feature: str, names: Sequence[str], you: int) -> str:
    """Say that a move finishes a held feature, and who gets how many points."""
    if effect.holders == (you,):
        return ngettext(
            "Finishes {feature}. You get {n} point.",
            "Finishes {feature}. You get {n} points.",
            effect.points,
            feature=feature,
        )
    return ngettext(
        "Finishes {feature}: {n} point for {names}.",
        "Finishes {feature}: {n} points for {names}.",
        effect.points,
        feature=feature,
        names=names_text(effect.holders, names),
    )


def _merging_text(effect: Effect, names: Sequence[str], you: int) -> str:
    """Return the sentence on who shares or takes over when different players' features merge."""
    winners = names_text(effect.holders, names)
    if not effect.others:
        feature = feature_phrase(effect.terrain)
        return tr("{names} will share {feature}.", names=winners, feature=feature)
    feature = held_feature_phrase(effect.terrain, effect.others, names, you)
    if you in effect.holders:
        return tr("You take over {feature}.", feature=feature)
    return tr("Hands {feature} over to {names}.", feature=feature, names=winners)


def _meeting_text(effect: Effect, names: Sequence[str], you: int) -> str:
    """Return the sentence that a player is one tile away from sharing a rival's feature."""
    theirs = held_feature_phrase(effect.terrain, effect.others[:1], names, you)
    if not effect.holders:
        return tr("With a chip here, you are one tile away from sharing {feature}.", feature=theirs)
    if you in effect.holders:
        return tr("You are one tile away from sharing {feature}.", feature=theirs)
    name = names[effect.holders[0]]
    return tr("{name} is one tile away from sharing {feature}.", name=name, feature=theirs)
