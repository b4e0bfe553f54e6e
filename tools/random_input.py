"""Give the real window random input in every world, and print whatever goes wrong.

    python tools/random_input.py [--minutes 5] [--seed 1] [--language ru] [WORLD ...]

The minutes are this process's processor time. A seed gives the same places and keys again, but
animations and bots run on the real clock, so two runs may part. Ctrl+C ends it early.
"""

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from random import Random
from time import process_time

import isolation
from virtual_display import restart_with_a_display

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.rules import RULE_SETS
from hyperburg.storage.settings import SMALLEST_WINDOW
from hyperburg.text.translation import ENGLISH, available_languages, set_language

_INPUTS_A_START = 120


def run(
    worlds: Sequence[str], minutes: float, seed: int, home: Path, language: str = ENGLISH
) -> int:
    """Give random input from each starting place in turn, and return the number of failures.

    After a failure, it goes on in a new window.
    """
    from monkey import starts
    from monkey.monkey import Monkey

    from hyperburg.gui.window.launch import make_window

    rng = Random(seed)
    window = None
    failures = 0
    places = [
        (world, start)
        for world in worlds
        for start in (starts.IN_TILE_GAMES if world in RULE_SETS else starts.IN_EVERY_GAME)
    ]
    by_top = Counter[str]()
    by_world = Counter[str]()
    for world, start in cycle(rng.sample(places, len(places))):
        if process_time() > 60 * minutes:
            break
        if window is None:
            window = make_window()
            window.native.set_size(*SMALLEST_WINDOW)
            window.native.dispatch_events()
        window.app.settings.volume = 0
        window.app.settings.bot_pace = 0
        set_language(language)  # Again for each start, since a click may have changed it.
        monkey = Monkey(window, home, rng.getrandbits(31))
        try:
            start(window, world, Random(rng.getrandbits(31)))
            monkey.play(_INPUTS_A_START)
            monkey.leave()
        except KeyboardInterrupt:
            break
        except Exception:  # It is printed, counted, and fails the run.
            print(f"{world}, {start.__name__}, input {monkey.inputs.total()}:", flush=True)
            traceback.print_exc()
            window.close()
            window = None
            failures += 1
        finally:
            by_top += monkey.inputs
            by_world[world] += monkey.inputs.total()
    if window:
        window.close()
    print(f"{by_top.total():,} inputs, {failures} failures, {process_time() / 60:.1f} minutes")
    for title, counts in (("Started in", by_world), ("Made on", by_top)):
        print(f"{title}:", ", ".join(f"{name} {count:,}" for name, count in counts.most_common()))
    return failures


def main() -> int:
    worlds = [*RULE_SETS, SCHOOL_RULES]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("worlds", nargs="*", metavar="WORLD", default=worlds)
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--language", choices=available_languages(), default=ENGLISH)
    args = parser.parse_args()
    if unknown := [name for name in args.worlds if name not in worlds]:
        parser.error(f"there is no world {unknown[0]}; choose from {', '.join(worlds)}")
    if not isolation.isolate():
        print(isolation.NOTICE, file=sys.stderr)
    restart_with_a_display(1400, 900)
    with tempfile.TemporaryDirectory() as home:
        # The file chooser starts in the user's home, so that is the scratch folder too.
        os.environ |= dict.fromkeys(("HYPERBURG_HOME", "HOME", "XDG_CONFIG_HOME"), home)
        return 1 if run(args.worlds, args.minutes, args.seed, Path(home), args.language) else 0


if __name__ == "__main__":
    sys.exit(main())
