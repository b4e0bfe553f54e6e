"""`hyperburg score`: check a saved game and print its standing."""

import argparse
import json
from typing import Any

from hyperburg.cli.arguments import Commands, add_command
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import AnyGame, kind_of, load_game, rules_of
from hyperburg.core.school.game import PaperGame
from hyperburg.text.players import shown_names


def add_parser(commands: Commands) -> None:
    """Add the command `score` and its arguments to the parser."""
    parser = add_command(
        commands,
        "score",
        "check every move of a saved game and print the standing",
        ["hyperburg score evening.hyperburg", "hyperburg score evening.hyperburg --json"],
    )
    parser.add_argument("file", metavar="FILE", help="a saved game of any kind")
    parser.add_argument("--json", action="store_true", help="print JSON, for other programs")


def run(args: argparse.Namespace) -> int:
    """Load the game, checking every move and signature, and print its standing as text or JSON."""
    game = load_game(args.file, _verify)
    if args.json:
        print(json.dumps(_standing_as_json(game)))
    else:
        print(_tile_standing(game) if isinstance(game, TileGame) else _school_standing(game))
        print(_outcome(game))
    return 0


def _verify(key: str, signed_hash: str, signature: str) -> bool:
    """Return whether a key has signed a hash in a shared game.

    The library for that is imported only here, so that other games need not wait for it.
    """
    from hyperburg.net.keys import verify

    return verify(key, signed_hash, signature)


def _standing_as_json(game: AnyGame) -> dict[str, Any]:
    """Return the dict that `--json` prints: the players, the progress, and the scores or winner.

    The keys are a promise to other programs.
    """
    facts = {"rules": rules_of(game), "names": game.names, "turns": game.turn, "over": game.over}
    if isinstance(game, PaperGame):
        return facts | {"size": game.size, "winner": game.winner}
    return facts | {
        "moves": game.moves,
        "scores": game.scores,
        "projected": game.projected,
        "chips": game.chips,
    }


def _tile_standing(game: TileGame) -> str:
    """Return the text of a tile game's heading, and a table of each player's points and chips."""
    heading = f"{game.position.rules.title}, {game.turn} of {game.moves} moves made"
    if game.out_of_room:
        heading += "; no tile fits anywhere"
    # Names come last, where their width on the screen cannot shift the columns.
    rows = [
        ("Points", "Projected", "Chips", "Player"),
        *zip(game.scores, game.projected, game.chips, _player_labels(game), strict=True),
    ]
    return "\n".join([heading, *("{:>6}  {:>9}  {:>5}  {}".format(*row) for row in rows)])


def _school_standing(game: PaperGame) -> str:
    """Return two lines of text with a school game's size, its number of moves and its players."""
    moves = "1 move" if game.turn == 1 else f"{game.turn} moves"
    players = " against ".join(_player_labels(game))
    return f"School game, {game.size}x{game.size}, {moves} made\n{players}"


def _outcome(game: AnyGame) -> str:
    """Return a sentence that says who is to move, who has won, or that the game is a draw."""
    names = shown_names(game.names)
    if not game.over:
        return f"{names[game.current]} is to move."
    winners = [names[player] for player in kind_of(game).winners(game)]
    if not winners:
        return "The game is a draw."
    if len(winners) == 1:
        return f"{winners[0]} wins."
    return f"{', '.join(winners[:-1])} and {winners[-1]} share the win."


def _player_labels(game: AnyGame) -> list[str]:
    """Return each player's name, with the level of the bot that plays for them, if any."""
    return [
        f"{name} ({seat.bot} bot)" if seat.bot else name
        for name, seat in zip(shown_names(game.names), game.seats, strict=True)
    ]
