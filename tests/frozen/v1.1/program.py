"""A program written against release 1.1. It uses what that release added to the public interface,
and prints only what it is promised: nothing depends on a bot's choice, on the coach's numbers or
on the order of `placements()`. `../v1-program.py` covers the rest.

Run it in an empty folder. With the argument `pictures` it runs the commands that need OpenGL.
"""

import hashlib
import json
import pickle
import struct
import subprocess
import sys
from pathlib import Path

from hyperburg import Bot, Game, IllegalMoveError, Move, Tile, load, save

CUBES = ("classic", "canyons", "discovery")
SURFACES = (
    "hyperbolic",
    "hyperbolic-6",
    "hyperbolic-infinite",
    "cube-3",
    "cube-5",
    "hexagons",
    "triangles",
    "squares",
)


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def refused(kind, function, *arguments, **options):
    try:
        function(*arguments, **options)
    except kind:
        return kind.__name__
    return "accepted"


def as_saved(game, move):
    """The move as a file writes it, which names a cell of a surface in a public way."""
    game.play(move)
    save(game, "probe.hyperburg")
    game.undo()
    return json.loads(Path("probe.hyperburg").read_text("utf-8"))["turns"][-1]


def chosen_move(game):
    """A move near the start, picked by what the move is and not by its place in the list."""
    if game.rules in CUBES:
        move = min(game.placements(), key=lambda m: (sum(n * n for n in m.at), m.at, str(m.tile)))
        claims = sorted(game.claims(move), key=lambda m: (f"{m.chip}", m.recall or ()))
    else:
        turns = [(as_saved(game, move), move) for move in game.placements()]
        move = min(turns, key=lambda pair: (pair[0]["beside"], pair[0]["tile"]))[1]
        claims = sorted(game.claims(move), key=lambda m: as_saved(game, m)["chip"])
    return claims[game.turn % len(claims)] if claims and game.turn % 4 else move


def standing(game):
    return game.turn, game.current, game.over, game.scores, game.projected, game.chips


def every_world():
    for rules in CUBES + SURFACES:
        game = Game(players=3, moves=20, seed=11, rules=rules)
        print(game.rules, game.tile, Tile.parse(str(game.tile), rules=rules) == game.tile)
        counts = []
        scored = []
        while not game.over:
            counts.append(len(game.placements()))
            # Naming the cells of a surface is slow, so the middle of those games is passed.
            passes = not counts[-1] or (rules in SURFACES and 7 <= game.turn < 19)
            items = game.pass_turn() if passes else game.play(chosen_move(game))
            scored += sorted(
                (f"{s.terrain}", s.points, tuple(s.players), s.complete) for s in items
            )
        print(counts, scored, standing(game), len(game.field))
        save(game, f"{rules}.hyperburg")
        print(digest(json.loads(Path(f"{rules}.hyperburg").read_text("utf-8"))))
        loaded = load(f"{rules}.hyperburg")
        loaded.undo()
        for other in (
            loaded,
            loaded.copy(),
            loaded.copy(seed=5),
            pickle.loads(pickle.dumps(loaded)),
        ):
            print(other.rules, standing(other), len(other.placements()))


def recalls():
    game = Game(2, 20, 3, "discovery")
    claim = min(game.claims(chosen_move(game)), key=lambda m: f"{m.chip}")
    game.play(claim)
    game.pass_turn()
    move = chosen_move(game)
    recall = Move(move.tile, move.at, recall=claim.at)
    print(game.chips, game.claims(Move(move.tile, move.at))[-1] == recall, recall.recall)
    print([(f"{s.terrain}", s.points, s.complete) for s in game.play(recall)], game.chips)
    classic = Game(seed=3)
    move = chosen_move(classic)
    print(refused(IllegalMoveError, classic.play, Move(move.tile, move.at, recall=(0, 0, 0))))


def refusals():
    print(refused(ValueError, Game, rules="moebius"), refused(ValueError, Tile.parse, "CRPR/P"))
    print(Tile.parse("CRPR/P", "squares") == Tile.parse("CRPR/P", rules="hyperbolic"))


def bots():
    for rules in ("classic", "discovery", "cube-3"):
        game = Game(2, 20, 5, rules)
        for level in ("casual", "steady", "medium"):
            move = Bot(level, seed=1).choose(game)
            print(rules, level, move == Bot(level, seed=1).choose(game), game.turn)
            game.play(move)


def command(*words):
    hyperburg = [sys.executable, "-m", "hyperburg"]
    done = subprocess.run([*hyperburg, *words], capture_output=True, encoding="utf-8")
    print("$", *words, "->", done.returncode, "Traceback" in done.stderr)
    return done.stdout


def commands():
    facts = json.loads(command("score", "hexagons.hyperburg", "--json"))
    print([facts[key] for key in ("rules", "turns", "over", "scores", "projected", "chips")])
    rows = json.loads(command("tiles", "--rules", "canyons", "--json"))
    print(len(rows), digest([(row["tile"], row["probability"]) for row in rows]))
    options = [
        "--rules",
        "triangles",
        "--games",
        "2",
        "--moves",
        "20",
        "--seed",
        "1",
        "--jobs",
        "1",
    ]
    match = json.loads(command("match", "casual", "steady", *options, "--json"))
    print(match["games"], [entrant["level"] for entrant in match["entrants"]])
    analysis = json.loads(command("analyze", "triangles.hyperburg", "--json"))
    print([(move["turn"], move["player"]) for move in analysis["moves"]])
    print(all(move["loss"] >= 0 and {"best", "why"} <= set(move) for move in analysis["moves"]))
    keys = {"costliest", "best", "mean_loss", "lead", "choices", "luck"}
    print([keys <= set(player) for player in analysis["players"]])
    print(repr(command("tiles", "--rules", "moebius")), repr(command("analyze", "missing")))


def pictures():
    for rules, view in (("hyperbolic", "band"), ("cube-3", "unfolded"), ("canyons", "chips")):
        save(Game(2, 20, 7, rules), "game.hyperburg")
        command("render", "game.hyperburg", "--out", "out.png", "--view", view, "--size", "160x100")
        print(struct.unpack(">II", Path("out.png").read_bytes()[16:24]))


if sys.argv[1:] == ["pictures"]:
    pictures()
else:
    for part in (every_world, recalls, refusals, bots, commands):
        print(f"# {part.__name__}")
        part()
