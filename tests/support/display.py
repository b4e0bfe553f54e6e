"""A private X server for the tests that open a window."""

import os
import select
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE = 60  # seconds; a busy machine starts Xvfb slowly


@contextmanager
def private_display(width: int = 1280, height: int = 720) -> Iterator[str]:
    """Start an Xvfb with a screen of that size, and yield its name for DISPLAY."""
    # Without -noreset the server restarts when its last client leaves, and refuses the next.
    options = ["-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp", "-noreset"]
    # In a network namespace Xvfb sees no other server, and would replace that one's socket file.
    options += ["-nolisten", "unix"]
    reading, writing = os.pipe()
    with os.fdopen(reading) as announcement, tempfile.TemporaryFile("w+") as log:
        try:
            server = subprocess.Popen(
                ["Xvfb", "-displayfd", str(writing), *options],
                pass_fds=[writing],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        finally:
            os.close(writing)
        try:
            # Xvfb picks a free number itself, and writes it once it accepts clients.
            ready, _, _ = select.select([announcement], [], [], PATIENCE)
            number = announcement.readline().strip() if ready else ""
            if not number:
                log.seek(0)
                raise RuntimeError(f"Xvfb did not start:\n{log.read()}")
            yield f":{number}"
        finally:
            server.terminate()
            try:
                server.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                server.kill()
                server.wait()
