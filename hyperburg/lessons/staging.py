"""Positions written by hand, for the tutorial and for the pictures in the rules."""

from collections.abc import Sequence

from hyperburg.engine.game import LENGTHS, Game, replay
from hyperburg.engine.move import Move
from hyperburg.engine.registry import DEFAULT_RULES
from hyperburg.engine.tile import Tile
from hyperburg.rules import RULE_SETS
from hyperburg.seats import Seat, reseat


def moves_in(script: str, world: str = DEFAULT_RULES) -> list[Move]:
    """The moves in text such as "RPPPPP/C -1,0,0 +x; PPPPPP/P 0,0,-1": tile, cell, any chip.

    In place of a chip there may be "recall 0,1,0". On a surface a move is written as it is saved:
    "RRPP/P 3:1 e0" lies with its edge 0 across edge 1 of tile 3, and has a chip on that edge.
    """
    rules, moves = RULE_SETS[world], []
    addresses = rules.space.addresses()
    for text, place, *rest in filter(None, map(str.split, script.split(";"))):
        cell, turn = addresses.read(_numbers(place))
        rotation = turn or rules.space.rotations[0]
        move = Move(rules.tiles.turned(Tile.parse(text, world), rotation), cell)
        match rest:
            case ["recall", chip]:
                move = move._replace(recall=_numbers(chip))
            case [zone]:
                number = int(zone[1:]) if zone[0] == "e" else rules.space.zone_numbers[zone]
                move = move._replace(chip=rules.space.zones[rotation.index(number)])
        moves.append(move)
    return moves


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.replace(":", ",").split(",")))


def staged(
    moves: Sequence[Move],
    names: Sequence[str],
    length: int = LENGTHS.start,
    world: str = DEFAULT_RULES,
) -> Game:
    """A game in which the players have made these moves in turn, under the real rules."""
    game = Game(len(names), length, seed=0, rules=world)
    reseat(game, map(Seat, names))
    for move in moves:
        replay(game, move)
    return game
