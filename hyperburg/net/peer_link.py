"""One connection to another computer, and how frames travel on its stream.

Each frame follows its length, in four bytes. A `Node` runs the reading and writing on its thread.
"""

import asyncio
import time
from collections import deque
from enum import Enum, auto

import iroh

from hyperburg.net import frames
from hyperburg.net.frames import Frame

HEARTBEAT_SECONDS = 5
AWAY_SECONDS = 15
FRAMES_A_SECOND = 50
FLUSH_SECONDS = 2
_MOST_FRAMES_WAITING = 500


class Change(Enum):
    """What can happen to a link, beside a frame arriving."""

    OPENED = auto()
    CLOSED = auto()


class PeerLink:
    """One connection to the computer that holds `key`."""

    def __init__(self, key: str, is_trusted: bool) -> None:
        self.key = key
        self.is_trusted = is_trusted
        """Until the node's owner sets this, the link counts as a stranger's, and is soon closed."""
        self.outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        """The frames to send, with None to close the link. Only the node's thread may use it."""


Event = tuple[PeerLink, Frame | Change]


async def read_frames(link: PeerLink, stream: iroh.RecvStream, events: deque[Event]) -> None:
    """Add a link's frames to `events`. A flooding link is read slowly, and delays no other.

    This ends only by an error: the link falls silent or ends, or a frame is not valid.
    """
    next_turn = 0.0
    while True:
        async with asyncio.timeout(AWAY_SECONDS):
            size = int.from_bytes(await stream.read_exact(4), "big")
            if size > frames.MAX_BYTES:
                raise ValueError("the frame is too long")
            if size:  # An empty frame is a heartbeat.
                events.append((link, frames.decode_frame(await stream.read_exact(size))))
        now = time.monotonic()
        next_turn = max(next_turn, now - 1) + 1 / FRAMES_A_SECOND
        await asyncio.sleep(next_turn - now)
        while len(events) > _MOST_FRAMES_WAITING:
            await asyncio.sleep(0.1)


async def write_frames(link: PeerLink, stream: iroh.SendStream) -> None:
    """Send the frames in a link's outbox until None comes, and a heartbeat in each long pause."""
    content: bytes | None = b""  # The other side learns of the stream only from its first bytes.
    while content is not None:
        await asyncio.wait_for(stream.write_all(len(content).to_bytes(4) + content), AWAY_SECONDS)
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                content = await link.outbox.get()
        except TimeoutError:
            content = b""
    await stream.finish()
    await asyncio.sleep(FLUSH_SECONDS)  # The other side closes once it has read everything.
