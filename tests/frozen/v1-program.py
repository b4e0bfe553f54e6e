"""A program written against release 1.0. It uses the whole public interface, and prints what it
is promised: nothing here depends on a bot's choice or on the order of `placements()`.

Run it in an empty folder. With the argument `window` it starts the commands that need a display.
"""

import enum
import hashlib
import json
import os
import pickle
import struct
import subprocess
import sys
import time
from pathlib import Path

import hyperburg
import hyperburg.school
from hyperburg import Bot, Game, IllegalMoveError, Move, RecordError, Tile, load, save
from hyperburg.school import SchoolBot, SchoolGame

HYPERBURG = [sys.executable, "-m", "hyperburg"]


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def refused(kind, deed, *arguments, **options):
    try:
        deed(*arguments, **options)
    except kind:
        return f"{kind.__name__}"
    return "accepted"


def plain(move):
    return move and (str(move.tile), move.at, move.chip and f"{move.chip}")


def scored(items):
    return sorted((f"{s.terrain}", s.points, tuple(s.players), s.complete) for s in items)


def standing(game):
    return game.turn, game.current, game.over, game.scores, game.projected, game.chips


def knotted_move(game):
    """As near the start as it can be, so that features meet."""
    move = min(game.placements(), key=lambda m: (sum(n * n for n in m.at), plain(m)))
    claims = game.claims(move)
    return claims[game.turn % len(claims)] if claims and game.turn % 4 else move


def names():
    released = {"Bot", "Game", "IllegalMoveError", "Move", "RecordError", "Tile", "load", "save"}
    print(released <= set(hyperburg.__all__))
    print({"SchoolBot", "SchoolGame"} <= set(hyperburg.school.__all__))
    print(issubclass(IllegalMoveError, ValueError), issubclass(RecordError, ValueError))
    print(sorted({"numpy", "pyglet", "OpenGL", "platformdirs", "tqdm"} & set(sys.modules)))


def tiles_and_moves():
    tile = Tile.parse("RRCVVP/R")
    print(tile, tile == Tile.parse(text="rrcvvp/r"), tile == Tile.parse("RRVCVP/R"))
    print(len({tile, Tile.parse("RRCVVP/R")}), pickle.loads(pickle.dumps(tile)) == tile)
    print([refused(ValueError, Tile.parse, text) for text in ("", "RRCVVP/M", "CRPR/P", 7)])
    move = Move(tile=tile, at=(1, 0, 0), chip="-x")
    print(plain(move), plain(Move(tile, (1, 0, 0))), len({move, Move(tile, (1, 0, 0), "-x")}))
    print(refused(AttributeError, setattr, move, "chip", None))


def a_whole_game():
    game = Game(players=3, moves=90, seed=7)
    field = game.field
    print(game.moves, game.seed, game.names, {cell: str(tile) for cell, tile in field.items()})
    while not game.over:
        tile, placements = game.tile, game.placements()
        every = sorted(map(plain, placements))
        move = None if game.turn % 29 == 13 else knotted_move(game)
        claims = move and [plain(claim) for claim in game.claims(move)]
        items = game.play(move) if move else game.pass_turn()
        assert sorted(map(plain, placements)) == every and len(placements) == len(every)
        print(tile, len(every), digest((every, claims)), plain(move), scored(items), standing(game))
    print(game.tile, len(game.placements()), len(field), digest(list(map(plain, game.history))))
    print(refused(IllegalMoveError, game.play, move), refused(IllegalMoveError, game.pass_turn))
    save(game, "finished.hyperburg")
    for _ in range(30):
        game.undo()
    print(game.tile, standing(game), len(field))
    save(game=game, path=Path("evening.hyperburg"))
    print(digest(json.loads(Path("evening.hyperburg").read_text("utf-8"))))
    loaded = load(path="evening.hyperburg")
    print(loaded.tile, standing(loaded), list(loaded.history) == list(game.history))
    for other in (game.copy(), game.copy(seed=5), pickle.loads(pickle.dumps(game))):
        held = other.tile
        other.pass_turn()
        print(held, other.tile, other.seed, other.turn, game.turn)


def refusals():
    for options in ({"players": 1}, {"players": 6}, {"moves": 19}, {"moves": 10_001}, {"seed": -1}):
        print(refused(ValueError, Game, **options))
    game = Game(2, 20, 1)
    print(Game().moves, len(Game().names), refused(IllegalMoveError, game.undo))
    move = knotted_move(game)
    for wrong in (
        Move(move.tile, (0, 0, 0)),
        Move(move.tile, (5, 5, 5)),
        Move(move.tile, move.at, "up"),
        Move(Tile.parse("CCCCCC/P"), move.at),
    ):
        print(refused(IllegalMoveError, game.play, wrong), game.turn)
    claim = game.claims(move)[0]
    zone = enum.Enum("Zone", {"MINE": f"{claim.chip}"}, type=str).MINE
    game.play(move=Move(claim.tile, claim.at, zone))
    print(game.chips, hasattr(game.field, "__setitem__"))
    Path("broken.hyperburg").write_text("{")
    print([refused(RecordError, load, name) for name in ("broken.hyperburg", "missing.hyperburg")])
    print(refused(RecordError, save, game, "no-such-folder/game.hyperburg"))


def bots():
    game = load("evening.hyperburg")
    before = standing(game)
    for level in ("random", "easy", "medium", "hard"):
        move = Bot(level, seed=1).choose(game)
        same = move == Bot(level=level, seed=1).choose(game=game)
        game.copy().play(move)
        print(level, same, standing(game) == before)
    print(refused(ValueError, Bot, "nobody"), type(Bot("easy").choose(game)) is Move)


def the_school_game():
    game = SchoolGame(size=5)
    print(SchoolGame().size, game.size, game.names, sorted(game.legal_moves()))
    print(refused(ValueError, SchoolGame, 4), refused(IllegalMoveError, game.play, (0, 0)))
    for level in ("random", "easy", "medium", "hard", "mirror"):
        print(level, SchoolBot(level, seed=1).choose(game) in game.legal_moves())
    while not game.over:
        game.play(min(game.legal_moves()))
    print(list(game.history), game.turn, game.current, game.winner)
    save(game, "school.hyperburg")
    copy = game.copy()
    copy.undo()
    print(copy.turn, copy.over, copy.winner, load("school.hyperburg").winner)


def command(*words):
    done = subprocess.run([*HYPERBURG, *words], capture_output=True, encoding="utf-8")
    print("$", *words, "->", done.returncode, "Traceback" in done.stderr)
    return done.stdout


def commands():
    tile_keys = ("rules", "names", "turns", "over", "moves", "scores", "projected", "chips")
    school_keys = ("rules", "names", "turns", "over", "size", "winner")
    for name, keys in (("evening", tile_keys), ("finished", tile_keys), ("school", school_keys)):
        print(command("score", f"{name}.hyperburg"), end="")
        facts = json.loads(command("score", f"{name}.hyperburg", "--json"))
        print([facts[key] for key in keys])
    print(digest(command("tiles")))
    rows = json.loads(command("tiles", "--json"))
    print(len(rows), digest([(row["tile"], row["probability"]) for row in rows]))
    for words in (
        ["easy", "random", "--moves", "20"],
        ["--school", "easy", "mirror", "--size", "5"],
    ):
        options = ["--games", "2", "--seed", "1", "--jobs", "1", "--save", words[1], "--json"]
        match = json.loads(command("match", *words, *options))
        print(match["games"], match["seed"], [entrant["level"] for entrant in match["entrants"]])
        keys = {"level", "win_share", "interval", "wins", "ties", "mean_score"}
        print(keys <= set(match["entrants"][0]), [load(p).over for p in Path(words[1]).iterdir()])
    print(command("--version").startswith("hyperburg "), "usage:" in command("--help"))
    for words in (["score", "missing.hyperburg"], ["score"], ["match", "easy"], ["--players", "9"]):
        print(repr(command(*words)))


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.1)
    return bool(condition())


def has_window(process):
    search = ["xdotool", "search", "--onlyvisible", "--name", "^Hyperburg"]
    return process.poll() is None and subprocess.run(search, capture_output=True).stdout


def window_commands():
    for name, game in (("evening", Game(3, 20, 7)), ("school", SchoolGame())):
        save(game, f"{name}.hyperburg")
    for view in ("focus", "normal", "faces", "shapes", "chips"):
        options = ["--out", "out.png", "--view", view, "--size", "320x200", "--turn", "0"]
        command("render", "evening.hyperburg", *options)
        print(struct.unpack(">II", Path("out.png").read_bytes()[16:24]))
    command("render", "school.hyperburg", "--out", "out.png")
    print(struct.unpack(">II", Path("out.png").read_bytes()[16:24]))
    games = Path(os.environ["HYPERBURG_HOME"], "games")
    for words in (
        ["--players", "3", "--moves", "200", "--seed", "7", "--bots", "easy,medium,hard"],
        [],
        ["open", "evening.hyperburg"],
        ["school", "--size", "7", "--bot", "mirror"],
    ):
        with subprocess.Popen([*HYPERBURG, *words]) as process:
            print("$", *words, "->", wait_for(lambda: has_window(process)))
            if "--bots" in words:
                wait_for(lambda: any(load(path).turn for path in games.glob("*.hyperburg")))
                game = load(next(games.glob("*.hyperburg")))
                print(len(game.names), game.moves, game.seed, game.turn > 0)
            process.kill()
        wait_for(
            lambda: (
                subprocess.run(
                    ["xdotool", "search", "--name", "^Hyperburg"], capture_output=True
                ).returncode
            )
        )
    launchers = Path(os.environ["XDG_DATA_HOME"], "applications")
    for words in (["shortcut"], ["shortcut", "--remove"]):
        command(*words)
        print(len(list(launchers.glob("*.desktop"))))


if sys.argv[1:] == ["window"]:
    window_commands()
else:
    for part in (names, tiles_and_moves, a_whole_game, refusals, bots, the_school_game, commands):
        print(f"# {part.__name__}")
        part()
