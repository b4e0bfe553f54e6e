#!/usr/bin/env python3
"""Play Hyperburg from its source, installing what it needs first.

python3 run.py [ARGUMENTS]         play; the arguments go to `hyperburg`
python3 run.py test [ARGUMENTS]    run every check; the arguments go to pytest
python3 run.py test --wine         test on a Windows Python, under Wine
python3 run.py bundle              build a program that needs no Python

Even Python 2 must get as far as the version message, so this file keeps to what it can parse,
and the work is done in `tools/bootstrap/`.
"""

import os
import runpy
import sys

NEEDED = (3, 11)
ROOT = os.path.dirname(os.path.realpath(__file__))


def fail(message):
    # type: (str) -> None
    """Say what went wrong where the user will see it, even after a double click, and exit."""
    if sys.stderr:
        sys.stderr.write(message + "\n")
    if sys.version_info[:2] >= (3, 7):
        runpy.run_path(os.path.join(ROOT, "hyperburg", "desktop", "alert.py"))["alert"](message)
    # Windows closes a double-clicked script's console at once. PROMPT means that cmd owns it.
    if os.name == "nt" and "PROMPT" not in os.environ and sys.stdin and sys.stdin.isatty():
        sys.stderr.write("Press Enter to close.\n")
        sys.stdin.readline()
    sys.exit(1)


def main():
    # type: () -> None
    """Check Python's version, and hand over to `tools/bootstrap/`."""
    if sys.version_info[:2] < NEEDED:
        fail(
            "Hyperburg needs Python %d.%d or later, and this is Python %d.%d. "
            "Install a newer one from https://www.python.org/downloads/ and start it again."
            % (NEEDED + sys.version_info[:2])
        )
    sys.path.insert(0, os.path.join(ROOT, "tools"))
    from bootstrap.commands import run
    from bootstrap.problem import SetupError

    try:
        sys.exit(run(sys.argv[1:]))
    except (SetupError, OSError) as error:
        fail("Hyperburg could not be set up. " + str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
