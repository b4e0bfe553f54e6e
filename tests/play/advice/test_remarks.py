"""Every kind of remark is checked against the rules, by really playing the move that it is about.

A new kind needs a function here that is marked with `@checks`, and the coach has to tell it in one
of the games below. A threat only has to be true there.
"""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from support.games import WORLDS, knotted_move, staged_game
from support.plain_features import (
    PlayedMove,
    can_come_to_share,
    cities,
    final_payment,
    gaps,
    hardest_gap,
    holders,
    points_of_recall,
    worth,
)
from support.saved import CASES

from hyperburg.core.bots.judge import Judge
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game
from hyperburg.play.advice.coach_tasks import MoveTask
from hyperburg.play.advice.feature_changes import MoveTrials
from hyperburg.play.advice.reasons import Explainer
from hyperburg.play.advice.remarks import THREATS, RemarkKind, remarks_on, threat_of
from hyperburg.text import coach as coach_text

CHECKS = {}


def checks(*kinds):
    """Register a function that asserts the truth of these kinds of remark."""

    def register(check):
        CHECKS.update(dict.fromkeys(kinds, check))
        return check

    return register


def check(remark, played):
    if remark.chip and remark.kind not in THREATS.values():
        assert played.new(remark).terrain == remark.terrain
    CHECKS[remark.kind](remark, played)


# The checks.


@checks(RemarkKind.WINS, RemarkKind.SHARES_WIN, RemarkKind.LOSES)
def check_outcome(remark, played):
    assert played.game.over
    others = list(played.game.scores)
    own = others.pop(played.mover)
    if remark.kind is RemarkKind.SHARES_WIN:
        assert own == max(others) and remark.count == 1 + others.count(own)
    else:
        assert (remark.points, remark.count) == (own, max(others))
        assert own > max(others) if remark.kind is RemarkKind.WINS else own < max(others)


@checks(RemarkKind.DISCARDS)
def check_pass(remark, played):
    assert played.after.field.tiles == played.before.field.tiles


@checks(RemarkKind.CHANGES_NO_POINTS)
def check_no_points(remark, played):
    assert played.after.scores == played.before.scores
    assert played.after.projected() == played.before.projected()


@checks(RemarkKind.KEEPS_CHIP)
def check_chip_kept(remark, played):
    assert set(played.after.placed()) <= set(played.before.placed())
    assert played.after.chips[played.mover] == remark.count > 0


@checks(RemarkKind.CLAIMS_AND_FINISHES, RemarkKind.FINISHES, RemarkKind.RECALLS)
def check_scoring(remark, played):
    (award,) = played.awards(remark)
    assert (award.score.points, award.score.players) == (remark.points, remark.holders)
    if remark.kind is RemarkKind.RECALLS:
        assert remark.holders == (played.mover,)
        assert played.after.chips[played.mover] == played.before.chips[played.mover] + 1
    else:
        assert not gaps(played.after, played.new(remark))
        assert bool(played.old_parts(remark)) == (remark.kind is RemarkKind.FINISHES)


@checks(RemarkKind.CLAIMS_FINISHED, RemarkKind.FINISHES_FOR_RECALL)
def check_ready_for_recall(remark, played):
    feature = played.new(remark)
    assert played.move.at in dict(feature.pieces) and not gaps(played.after, feature)
    assert bool(played.old_parts(remark)) == (remark.kind is RemarkKind.FINISHES_FOR_RECALL)
    assert holders(played.after, feature) == remark.holders
    assert points_of_recall(played, feature.chips[0]) == remark.points


@checks(RemarkKind.CLAIMS, RemarkKind.CLAIMS_MEADOW, RemarkKind.CLAIMS_BLOCKED)
def check_claim(remark, played):
    feature = played.new(remark)
    assert not played.old_parts(remark)
    assert final_payment(played.after, feature) == (remark.points, (played.mover,))
    if remark.kind is RemarkKind.CLAIMS_MEADOW:
        assert remark.terrain == "meadow" and 3 * cities(played.after, feature) == remark.count
    if remark.kind is RemarkKind.CLAIMS_BLOCKED:
        assert hardest_gap(played.after, feature) == 0


@checks(RemarkKind.TAKES_OVER, RemarkKind.SHARES)
def check_new_holder(remark, played):
    points, players = final_payment(played.after, played.new(remark))
    assert points == remark.points and remark.player in set(players) - set(remark.holders)
    assert remark.holders in [holders(played.before, part) for part in played.old_parts(remark)]
    assert (len(players) == 1) == (remark.kind is RemarkKind.TAKES_OVER)


@checks(RemarkKind.BLOCKS)
def check_block(remark, played):
    assert holders(played.after, played.new(remark)) == remark.holders
    assert all(hardest_gap(played.before, part) > 0 for part in played.old_parts(remark))
    assert hardest_gap(played.after, played.new(remark)) == 0


@checks(RemarkKind.THREATENS_TO_SHARE)
def check_new_invader(remark, played):
    assert final_payment(played.after, played.new(remark)) == (remark.points, remark.holders)
    assert remark.player not in remark.holders
    assert can_come_to_share(played.after, remark.chip, remark.player)
    for part in played.old_parts(remark):
        if remark.player not in holders(played.before, part):
            assert not can_come_to_share(played.before, part.chips[0], remark.player)


@checks(RemarkKind.SHUTS_OUT)
def check_invader_shut_out(remark, played):
    assert holders(played.after, played.new(remark)) == remark.holders
    assert remark.player not in remark.holders
    assert can_come_to_share(played.before, remark.chip, remark.player)
    assert not can_come_to_share(played.after, remark.chip, remark.player)


@checks(RemarkKind.MERGES)
def check_merge(remark, played):
    assert len(played.old_parts(remark)) > 1
    assert holders(played.before, played.old(remark)) == remark.holders
    assert worth(played.after, played.new(remark)) == remark.points


@checks(RemarkKind.GROWS)
def check_growth(remark, played):
    assert worth(played.before, played.old(remark)) == remark.count < remark.points
    assert final_payment(played.after, played.new(remark)) == (remark.points, remark.holders)


@checks(RemarkKind.REACHES_CITIES)
def check_more_cities(remark, played):
    assert holders(played.after, played.new(remark)) == remark.holders
    assert cities(played.before, played.old(remark)) < remark.count
    assert cities(played.after, played.new(remark)) == remark.count


@checks(RemarkKind.MAKES_HARDER, RemarkKind.MAKES_EASIER)
def check_difficulty(remark, played):
    assert holders(played.after, played.new(remark)) == remark.holders
    easy = played.before, played.old(remark)
    hard = played.after, played.new(remark)
    if remark.kind is RemarkKind.MAKES_EASIER:
        easy, hard = hard, easy
    more_gaps = len(gaps(*hard)) - len(gaps(*easy))
    fewer_tiles = round(hardest_gap(*easy) - hardest_gap(*hard), 9)
    assert more_gaps >= 0 and fewer_tiles >= 0 and (more_gaps or fewer_tiles)


@checks(RemarkKind.LEAVES_GAPS)
def check_gaps_left(remark, played):
    assert holders(played.after, played.new(remark)) == remark.holders
    assert len(gaps(played.after, played.new(remark))) == remark.count


@checks(RemarkKind.LEAVES_HARDEST_GAP)
def check_hardest_gap(remark, played):
    assert holders(played.after, played.new(remark)) == remark.holders
    tiles_in_100 = 100 * hardest_gap(played.after, played.new(remark))
    assert tiles_in_100 == pytest.approx(remark.count, abs=0.501)


def check_threat(remark, played):
    """Play the reply too, and check the remark that the threat foretells."""
    assert not played.game.over and played.game.current == remark.player
    kind = next(kind for kind, threat in THREATS.items() if threat is remark.kind)
    kind = RemarkKind.CLAIMS if remark.kind is RemarkKind.COULD_CLAIM else kind
    replied = PlayedMove(played.game, remark.reply)
    check(replace(remark, kind=kind), replied)
    if not replied.old_parts(remark):  # "A free city" must have been there to see.
        assert any(cell != remark.reply.at for cell, _ in replied.new(remark).pieces)


CHECKS.update(dict.fromkeys(THREATS.values(), check_threat))


# The games.


def remarks_to_check(game, move, reply, looks_at_replies):
    """Return the reasons that the coach tells of a move, and all the remarks that it could make."""
    judge = Judge.of(game)
    explainer = Explainer(game, judge)
    judgement = MoveTask(game.turn, game.tile, move, searching=False).do(game)
    check_heading_agrees(judgement, game.names)
    reasons = [*judgement.reasons, *explainer.describe(move)]
    if looks_at_replies and judgement.is_mistake:
        reasons += explainer.compare(move, judgement.best, judgement.loss, with_replies=True)
    told = list(reasons)
    if move and move.chip:
        reasons += explainer.compare(move, move._replace(chip=None), 0, with_replies=False)
    found = [(reason.move, reason.remark) for reason in reasons]

    trials = MoveTrials(game.position, judge)
    for change in trials.changes(move):
        found += [(move, remark) for remark in remarks_on(change)]
    rival = (game.current + 1) % len(game.names)
    for change in trials.changes_by_reply(move, reply) if reply else ():
        if threat := threat_of(change, rival, reply):
            found.append((move, threat))
    return told, found


def check_heading_agrees(judgement, names):
    paragraphs = coach_text.explanation(judgement, names, None)
    assert paragraphs and all(paragraph.sentences for paragraph in paragraphs)
    assert all(bool(paragraph.label) == judgement.is_mistake for paragraph in paragraphs)
    if judgement.played:
        assert judgement.is_mistake == (judgement.best != judgement.played)
    if judgement.played and judgement.is_mistake:
        said = [coach_text.remark_text(reason.remark, names, None) for reason in judgement.reasons]
        assert len(set(said)) == len(said), "nothing is said of both moves"


def check_game(finished, first_turn=0):
    """Check the remarks on a game's moves, and count how often each kind was true and was told."""
    history = [*finished.history, None]
    tiles = finished.tiles_held()
    game = finished.copy()
    seen = Counter()
    while game.turn > first_turn:
        game.undo()
        turn = game.turn
        game.deal(tiles[turn])
        played = {}
        told, found = remarks_to_check(game, *history[turn : turn + 2], turn % 10 == 9)
        seen.update((reason.remark.kind, "told") for reason in told)
        for move, remark in found:
            if move not in played:
                played[move] = PlayedMove(game, move)
            check(remark, played[move])
            assert coach_text.remark_text(remark, game.names, game.current).endswith(".")
            seen[remark.kind, "true"] += 1
    return seen


def eventful_move(game, rng):
    """Return a random move that merges or finishes held features, if there is one."""

    def is_eventful(join):
        held_parts = sum(bool(part.chips) for part in join.parts)
        return held_parts > 1 or (held_parts and join.complete)

    placements = game.placements()
    sample = [rng.choice(placements) for _ in range(150)]
    joins = game.position.joins
    return next((move for move in sample if any(map(is_eventful, joins(move.tile, move.at)))), None)


def crowded_game(world, seed):
    """Play a random game that keeps its tiles close, so that features meet, merge and finish."""
    game = TileGame(2 + seed % 3, 40, seed, world)
    rng = Random(seed)
    while not game.over:
        move = eventful_move(game, rng) or knotted_move(game, rng)
        game.replay(None if game.turn == 5 else move)
    return game


def test_every_kind_of_remark_has_a_check():
    assert set(CHECKS) == set(RemarkKind)


def test_every_kind_of_remark_is_told_and_is_true_in_every_world():
    seen = Counter()
    for seed, world in enumerate(WORLDS):
        seen += check_game(crowded_game(world, seed))
    seen += check_game(crowded_game("squares", 13))  # It has a take-over, which is rare.
    tied = staged_game(*[None] * 20)
    narrowly_lost = load_game(CASES / "faults" / "last-move-3p-before.hyperburg")
    narrowly_lost.play(narrowly_lost.placements()[0])
    for game in (tied, narrowly_lost):
        seen += check_game(game, first_turn=game.turn - 1)
    assert {kind for kind in RemarkKind if not seen[kind, "true"]} == set()
    # Looking at replies is slow, so too few moves are searched for every threat to be told.
    must_be_told = set(RemarkKind) - set(THREATS.values())
    never_told = [kind.name for kind in must_be_told if not seen[kind, "told"]]
    assert not never_told, "if the coach can tell these, add a game in which it does"


@pytest.mark.parametrize(
    ("case", "move"),
    [("coach-no-score", 43), ("coach-no-score-canyons", 34), ("best-but-not-best", 19)],
)
def test_the_moves_that_were_once_described_falsely(case, move):
    game = load_game(CASES / "faults" / f"{case}.hyperburg")
    while game.turn > move:
        game.undo()
    assert check_game(game, first_turn=move - 1)
