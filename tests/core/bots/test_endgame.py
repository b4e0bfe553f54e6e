"""The last move and the last round, checked against trying every legal move."""

import random
import time
from contextlib import closing

import pytest
from support.games import WORLDS, knotted_game, knotted_move, staged_game
from support.saved import CASES

from hyperburg import Tile
from hyperburg.core.bots.bot import TileBot
from hyperburg.core.bots.contenders import Contenders
from hyperburg.core.bots.endgame import Endgame
from hyperburg.core.bots.judge import Judge
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import lead_of
from hyperburg.core.formats import load_game
from hyperburg.core.seats import Seat
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.play.bot_players import BotPlayers
from hyperburg.play.session import Session

HARD = TileBot("hard", 1)


def results(game):
    """Return the mover's share of the win and lead after each move or pass that ends the game."""
    mover = game.current
    moves = [move for each in game.placements() for move in (each, *game.claims(each))]
    found = {}
    for move in [*moves, None]:
        game.replay(move)
        if game.over:
            scores = game.scores
            share = (scores[mover] == max(scores)) / scores.count(max(scores))
            found[move] = share, lead_of(scores, mover)
        game.undo()
    return found


def make_close(game, rng):
    """Give the players points, so that they stand within a few of each other."""
    for player, points in enumerate(game.projected):
        game.position.scores[player] += 100 - points + rng.randrange(4)


def last_moves(rules):
    """Yield close games of two to five players before their last move, with several tiles."""
    for players in range(2, 6):
        rng = random.Random(players)
        game = knotted_game(20 + players, players, 21 + players, players, rules)
        for seed in range(3):
            game.deal(
                next(t for t in game.position.rules.tiles.stream(seed, players) if fits(game, t))
            )
            make_close(game, rng)
            yield game


def fits(game, tile):
    return game.position.field.has_room_for(tile)


@pytest.mark.parametrize("rules", WORLDS)
def test_on_the_last_move_hard_and_the_coach_get_the_best_share_of_the_win(rules):
    rng = random.Random(1)
    for game in last_moves(rules):
        found = results(game)
        shares = [share for share, _ in found.values()]
        assert found[HARD.choose(game)] == max(found[move] for move in found if move)
        assert found[HARD.choose_or_pass(game)][0] == max(shares)
        for played in (None, rng.choice(list(found)), min(found, key=found.get)):
            verdict = Judge.of(game).verdict(played, searching=True)
            share, lead = found[played]
            best_share, best_lead = found[verdict.best]
            assert verdict.win == (share, max(shares), min(shares))
            assert best_share == max(shares)
            if share == best_share > 0:
                assert verdict.loss == 0
                assert played in (None, verdict.best)
            else:
                assert verdict.loss == max(best_lead - lead, 0)


@pytest.mark.parametrize("rules", ["classic", "canyons", "discovery", "hyperbolic", "hexagons"])
def test_on_a_larger_board_some_placements_are_skipped_and_never_the_best(rules, monkeypatch):
    game = TileGame(3, 120, 2, rules)
    while game.turn < 119:
        game.play(TileBot("casual", 1).choose(game))
    found = results(game)
    tried = []
    preview = Position.preview
    monkeypatch.setattr(Position, "preview", lambda *args: tried.append(1) or preview(*args))
    assert found[HARD.choose(game)] == max(found[move] for move in found if move)
    assert len(tried) < len(game.placements())


def test_hard_passes_only_where_every_placement_gives_the_win_away():
    passes = 0
    for game in planet_endings():
        game.set_length(game.turn + 1)
        found = results(game)
        must_pass = found[None][0] > max(found[move][0] for move in found if move)
        assert (HARD.choose_or_pass(game) is None) == must_pass
        assert (Judge.of(game).verdict(HARD.choose(game), False).best is None) == must_pass
        assert TileBot("medium", 1).choose_or_pass(game)
        passes += must_pass
    assert passes


@pytest.mark.parametrize("seat", [Seat("Bo", "hard"), Seat("Bo")], ids=["bot", "hint"])
def test_at_the_table_hard_passes_to_win_and_so_does_the_hint(seat):
    """Bo leads 3 to 2, and draws a tile that fits only the other player's city."""
    game = staged_game(
        ("PPCCPP/C", (0, 1, 0), "-y"),
        ("PRPPPP/C", (1, 0, 0)),
        None,
        ("RPPPPP/C", (-1, 0, 0), "+x"),
        *[None] * 15,
    )
    game.deal(Tile.parse("CCCCCC/P"))
    game.change_seat(1, seat)
    with closing(BotProcess()) as process:
        bots = BotPlayers(Session(game), process, seed=1)
        bots.ask_for_hint()
        deadline = time.monotonic() + 60
        while not (game.over or bots.hint_is_pass):
            assert time.monotonic() < deadline and not bots.hint
            bots.advance(0.01, pace=0)
            time.sleep(0.002)
    assert game.over == bool(seat.bot)
    assert game.projected == (2, 3)


def planet_endings():
    """Yield close games on the small cube before each of their last three moves."""
    for seed in range(12):
        rng = random.Random(seed)
        game = TileGame(2 + seed % 3, 100, seed, "cube-3")
        while not game.over:
            game.play(knotted_move(game, rng))
        for _ in range(3):
            game.undo()
            for head_start in (0, 10):
                copy = game.copy()
                make_close(copy, rng)
                copy.position.scores[copy.current] += head_start
                yield copy


def test_a_move_that_fills_a_planet_is_played_to_win_and_never_to_lose_needlessly():
    choices = set()
    for game in planet_endings():
        found = results(game)
        endgame = Endgame(game.position, game.tile, 2)
        assert {move for move in game.placements() if endgame.is_ended_by(move)} <= found.keys()
        assert all(endgame.is_ended_by(move) for move in found)
        if not found:
            continue
        best_share = max(found.values())[0]
        is_forced = all(move in found for move in game.placements())
        choices.add((is_forced, best_share == 1))
        for move in (HARD.choose(game), Judge.of(game).verdict(None, True).best):
            if move and (is_forced or best_share == 1):
                assert found[move] == max(found.values())
            elif move in found:
                assert found[move][0] == best_share > 0
        for played, (share, _) in found.items():
            verdict = Judge.of(game).verdict(played, searching=False)
            assert verdict.win.thrown_away == (share < best_share)
            assert share < 1 or verdict.best == played
    assert len(choices) == 4


def test_the_move_that_wins_a_game_of_three_is_found_and_is_no_mistake():
    game = load_game(CASES / "faults" / "last-move-3p-won.hyperburg")
    winning = game.history[-1]
    game.undo()
    verdict = Judge.of(game).verdict(winning, searching=True)
    assert (verdict.best, verdict.loss, verdict.win.secured) == (winning, 0, True)
    greedy = TileBot("medium", 1).choose(game)
    assert Judge.of(game).verdict(greedy, searching=True).win.thrown_away

    game = load_game(CASES / "faults" / "last-move-3p-before.hyperburg")
    game.play(HARD.choose(game))
    assert game.scores[2] > max(game.scores[:2])


def test_a_rival_who_cannot_win_does_not_count_and_one_with_a_turn_left_counts_more():
    position = TileGame(4, 20, 1).position
    position.scores[:] = [30, 28, 10, 28]
    weights = Contenders(position, moves_left=2).weights
    assert weights[1] > weights[3] > weights[2] == 0
    assert sum(weights.values()) == pytest.approx(1)


def test_in_the_last_round_hard_plays_against_whichever_rival_can_win():
    """The same board is played twice: with one rival far ahead of the other, then the reverse."""
    advantage = 0
    for seed in range(12):
        game = knotted_game(19, players=3, moves=21, seed=seed, rules="squares")
        mover = game.current
        rivals = [player for player in range(3) if player != mover]
        for contender, straggler in (rivals, rivals[::-1]):
            game.position.scores[straggler] -= 100
            game.play(HARD.choose(game))
            game.position.scores[straggler] += 100
            advantage += game.projected[straggler] - game.projected[contender]
            game.undo()
    assert advantage > 0
