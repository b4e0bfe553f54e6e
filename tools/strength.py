"""Measure `medium` in ways that `hyperburg match` cannot: against plain rivals, and by its fights.

    python tools/strength.py hyperbolic most-points --games 100 --moves 72
    python tools/strength.py discovery recalls-at-once --games 200
    python tools/strength.py canyons medium --players 3 --moves 200

`medium` takes each seat in turn on each deal, and the rival takes all the others.
"""

import argparse
from collections.abc import Callable
from random import Random

from tqdm import trange

from hyperburg import Move, Tile
from hyperburg.core.bots.bot import Strategy, choose_with
from hyperburg.core.bots.greedy import medium_move, ranked_moves, survey_for_move
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.placements import Placements
from hyperburg.core.engine.position import Position
from hyperburg.core.rules import RULE_SETS

_ALL_TIES = 1000


def most_points(position: Position, tile: Tile, moves_left: int, rng: Random) -> Move:
    """Return the move that leaves the most projected points; of equals, one that uses no chip."""

    def rank(move: Move) -> tuple[int, bool, float]:
        joins, step = position.preview(move)
        gain = position.projected_change(joins, step.awards)[position.current]
        return gain, move.chip is None, rng.random()

    placements = Placements(position.field, tile)
    moves = [move for each in placements for move in (each, *position.claims(each.tile, each.at))]
    return max(moves, key=rank)


def restricted_medium(allowed: Callable[[Position, Move], bool]) -> Strategy:
    """Return a strategy that plays `medium`'s best move among those that are allowed."""

    def strategy(position: Position, tile: Tile, moves_left: int, rng: Random) -> Move:
        options = ranked_moves(survey_for_move(position, moves_left), tile, rng, _ALL_TIES)
        return next(move for _, move in options if allowed(position, move))

    return strategy


def _recalls_if_it_can(position: Position, move: Move) -> bool:
    """Return whether a move recalls a chip, or the mover has none on the board."""
    return move.recall is not None or position.chips[position.current] == position.rules.chips


def _recalls_nothing_unfinished(position: Position, move: Move) -> bool:
    """Return whether a move recalls no chip, or recalls one from a feature with no gaps."""
    if move.recall is None:
        return True
    joins, _ = position.preview(move)
    return not any(join.open for join in joins for chip in join.chips if chip.cell == move.recall)


RIVALS: dict[str, Strategy] = {
    "medium": medium_move,
    "most-points": most_points,
    "recalls-at-once": restricted_medium(_recalls_if_it_can),
    "recalls-when-complete": restricted_medium(_recalls_nothing_unfinished),
}


def play_against(game: TileGame, seat: int, rival: Strategy) -> tuple[float, int, float]:
    """Play a game to its end, with `medium` in one seat and the rival in the others.

    Return `medium`'s share of the win, the number of features that scored with several players'
    chips on them, and the share of `medium`'s turns on which it had no chip in hand.
    """
    chipless = []
    while not game.over:
        if game.current == seat:
            chipless.append(not game.chips[seat])
        strategy = medium_move if game.current == seat else rival
        game.play(choose_with(strategy, game, game.seed + seat))
    position = game.position
    best = max(game.scores)
    awards = [award for step in position.steps for award in step.awards] + position.final_awards()
    fights = sum(len({chip.player for chip in award.chips}) > 1 for award in awards)
    won = (game.scores[seat] == best) / game.scores.count(best)
    return won, fights, sum(chipless) / len(chipless)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure medium against a plain rival.")
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("rival", choices=RIVALS)
    for name, default in (("--games", 100), ("--moves", 60), ("--players", 2), ("--seed", 9000)):
        parser.add_argument(name, type=int, default=default)
    args = parser.parse_args()
    results = []
    for number in trange(args.games, unit="game", mininterval=10):
        deal, seat = divmod(number, args.players)
        game = TileGame(args.players, args.moves, args.seed + deal, args.rules)
        results.append(play_against(game, seat, RIVALS[args.rival]))
    won, fights, chipless = (sum(column) / args.games for column in zip(*results, strict=True))
    print(f"medium wins {won:.1%}; {fights:.2f} fights a game; no chip on {chipless:.1%} of turns")


if __name__ == "__main__":
    main()
