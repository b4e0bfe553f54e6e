"""One key's presence on the network, and its connections.

iroh needs asyncio, so each node has a thread. That thread only moves frames: all that they mean is
decided by whoever calls `events`, on the caller's own thread.
"""

import asyncio
import atexit
import logging
import random
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Coroutine, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import iroh

from hyperburg.core.errors import cause_message
from hyperburg.core.messages import Message
from hyperburg.net import frames
from hyperburg.net.endpoints import ALPN, Endpoints
from hyperburg.net.frames import Frame
from hyperburg.net.keys import Keys
from hyperburg.net.local_network import LocalNetwork, local_addresses
from hyperburg.net.peer_link import (
    FLUSH_SECONDS,
    Change,
    Event,
    PeerLink,
    read_frames,
    write_frames,
)
from hyperburg.net.switch import is_switched_off, may_use_public_relays

SECONDS_TO_SPEAK = 10
MOST_STRANGERS = 8
_FIRST_REDIAL_SECONDS = 1.0
_LAST_REDIAL_SECONDS = 60.0
_DIAL_SECONDS = 6
_ADDRESS_CHECK_SECONDS = 2
_MOST_LINKS_TO_ONE_KEY = 3
_FAULTS = iroh.IrohError, TimeoutError, ValueError

_logger = logging.getLogger(__name__)


def relays_to_use(setting: Sequence[str] | None) -> list[str]:
    """Return the URLs of this computer's relays, given the setting `relays`.

    A setting of None means iroh's public relays, or none if HYPERBURG_NETWORK forbids those.
    """
    if setting is None and may_use_public_relays():
        return list(iroh.RelayMode.default_mode().relay_map().urls())
    return list(setting or ())


def redial_delays() -> Iterator[float]:
    """Yield the seconds to wait after each failure to connect, for ever.

    They double from one second up to a minute, with some randomness.
    """
    delay = _FIRST_REDIAL_SECONDS
    while True:
        yield min(delay * random.uniform(1, 1.5), _LAST_REDIAL_SECONDS)
        delay = min(2 * delay, _LAST_REDIAL_SECONDS)


class Node:
    """Listens as `keys.key` at each relay, and on the local network, where `listing` is advertised.

    Only the keys in `allowed` get any answer. With None, anyone may connect, as a stranger.
    """

    def __init__(
        self,
        keys: Keys,
        relays: Sequence[str],
        allowed: Collection[str] | None,
        listing: Mapping[str, str] | None = None,
    ) -> None:
        self.relays = list(relays)
        self.allowed = allowed
        self.has_relay = False
        """Whether a relay has answered."""
        self.failure: Message | None = None
        """Why the network cannot be used, if it cannot."""
        self._keys = keys
        self._listing = dict(listing or {})
        self._events: deque[Event] = deque()
        self._links: list[PeerLink] = []
        self._handshakes = 0
        self._dialed: dict[str, list[str]] = {}
        """The keys to stay connected to, each with the relays at which to ask for it."""
        self._wakers: dict[str, asyncio.Event] = {}
        """For each key that is dialed, what ends the wait before the next try."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._local_network: LocalNetwork | None = None
        self._endpoints: Endpoints | None = None
        self._is_closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="network", daemon=True)
        self._thread.start()
        atexit.register(self.close_and_wait)

    # For the owner's thread.

    def events(self) -> Iterator[Event]:
        """Yield and remove the events that are waiting, each a link with a frame or a `Change`.

        Events that arrive meanwhile are left for the next call.
        """
        for _ in range(len(self._events)):
            yield self._events.popleft()

    def dial(self, key: str, relays: Sequence[str] = ()) -> None:
        """Stay connected to a key from now on, through the local network or any relay.

        `relays` are tried besides our own, unless we are set to use none.
        """
        urls = list(dict.fromkeys([*relays, *self.relays])) if self.relays else []
        self._call(lambda: self._start_dialing({key: urls}))

    def send(self, link: PeerLink, frame: Frame) -> None:
        """Queue a frame to be sent on a link."""
        content = frames.encode_frame(frame)
        self._call(lambda: link.outbox.put_nowait(content))

    def drop(self, link: PeerLink) -> None:
        """Close a link, after the frames that were sent to it."""
        self._call(lambda: link.outbox.put_nowait(None))

    def addresses_of(self, key: str) -> list[str]:
        """Return the IP addresses and ports at which a key is advertised on the local network."""
        sightings = self._local_network.sightings if self._local_network else []
        return [address for each in sightings if each.key == key for address in each.addresses]

    def close(self) -> None:
        """Send what is waiting, and close every socket. This returns at once."""
        self._call(self._is_closing.set)

    def close_and_wait(self) -> None:
        """Close the node, and wait until its thread has ended."""
        self.close()
        self._thread.join()

    def _call(self, function: Callable[[], object]) -> None:
        """Have the node's thread call a function, unless the node has closed."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function)

    # On the node's thread.

    def _run(self) -> None:
        """Serve until the node is closed, as the body of its thread. An error sets `failure`."""
        try:
            if is_switched_off():
                self.failure = Message("Play over the network is switched off on this computer.")
            else:
                while not self._is_closing.is_set():
                    self._loop.run_until_complete(self._serve())
        except (iroh.IrohError, OSError) as error:
            cause = cause_message(error) if isinstance(error, OSError) else error.message()
            self.failure = Message("The network cannot be used: {cause}", cause=cause)
        finally:
            self._loop.close()
            atexit.unregister(self.close_and_wait)

    async def _serve(self) -> None:
        """Bind the endpoints, and serve until `close` or until this computer's addresses change.

        After such a change iroh can go on using a dead connection to its relay, so we bind anew.
        """
        addresses = local_addresses()
        endpoints = Endpoints(self._keys, self._answer_or_ignore)
        self._endpoints = endpoints
        try:
            port = await endpoints.local_port()
            listing = self._listing | {"key": self._keys.key}
            self._local_network = LocalNetwork(port, listing, self._redial_now)
            self._start_dialing({})
            for relay in self.relays:
                self._spawn(self._wait_for_relay(await endpoints.for_relay(relay)))
            while not self._is_closing.is_set() and local_addresses() == addresses:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._is_closing.wait(), _ADDRESS_CHECK_SECONDS)
        finally:
            await self._release(endpoints)

    async def _release(self, endpoints: Endpoints) -> None:
        """Close the links, the endpoints and the advertisement."""
        self._endpoints = None
        if self._local_network:
            self._local_network.close()
        for link in self._links:
            link.outbox.put_nowait(None)
        deadline = time.monotonic() + FLUSH_SECONDS
        while self._links and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        await _cancel_all(self._tasks)
        self._wakers.clear()
        self._handshakes = 0  # A task that is cancelled before it starts does not count itself out.
        await endpoints.close(FLUSH_SECONDS)
        if self._local_network:
            self._local_network.wait_until_closed()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Start a background task, which is cancelled when the endpoints are released."""
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _wait_for_relay(self, endpoint: iroh.Endpoint) -> None:
        """Set `has_relay` as soon as an endpoint's relay answers."""
        await endpoint.online()
        self.has_relay = True

    async def _answer_or_ignore(self, incoming: iroh.Incoming) -> None:
        """Start answering an incoming connection, unless too many strangers are connected."""
        strangers = self._handshakes + sum(not link.is_trusted for link in self._links)
        if strangers < MOST_STRANGERS and self._endpoints:
            self._handshakes += 1
            self._spawn(self._answer(incoming))
        else:
            with suppress(*_FAULTS):
                await incoming.ignore()

    async def _answer(self, incoming: iroh.Incoming) -> None:
        """Accept an incoming connection, and carry its frames until it ends.

        A connection from a key that is not allowed is closed at once.
        """
        try:
            async with asyncio.timeout(SECONDS_TO_SPEAK):
                connection = await (await incoming.accept()).connect()
                key = connection.remote_id().to_bytes().hex()
                if self.allowed is not None and key not in self.allowed:
                    connection.close(0, b"")
                    return
                stream = await connection.accept_bi()
        except _FAULTS:
            return
        finally:
            self._handshakes -= 1
        await self._talk(PeerLink(key, is_trusted=self.allowed is not None), connection, stream)

    def _redial_now(self, key: str) -> None:
        """End the wait before the next try to reach a key. Any thread may call this."""
        if waker := self._wakers.get(key):
            self._call(waker.set)

    def _start_dialing(self, more: dict[str, list[str]]) -> None:
        """Add to the keys that are dialed, and start on each of them while the node is serving."""
        self._dialed |= more
        for key, relays in self._dialed.items():
            if self._endpoints and key not in self._wakers:
                self._wakers[key] = asyncio.Event()
                self._spawn(self._keep_connected(key, relays))

    async def _keep_connected(self, key: str, relays: list[str]) -> None:
        """Dial a key whenever no link to it is open, waiting longer after each failure."""
        waker = self._wakers[key]
        delays = redial_delays()
        while self._endpoints:
            waker.clear()
            if self._links_to(key):
                await waker.wait()
                delays = redial_delays()
            elif connection := await self._connect(key, relays, waker):
                began = time.monotonic()
                with suppress(*_FAULTS):
                    await self._talk(PeerLink(key, True), connection, await connection.open_bi())
                waker.clear()
                if time.monotonic() - began > SECONDS_TO_SPEAK:
                    delays = redial_delays()
            with suppress(TimeoutError):
                await asyncio.wait_for(waker.wait(), next(delays))

    async def _connect(
        self, key: str, relays: list[str], waker: asyncio.Event
    ) -> iroh.Connection | None:
        """Dial a key by the local network and by each relay at once; return the first connection.

        Return None if all fail, or as soon as `waker` is set.
        """
        addresses = self.addresses_of(key)
        routes = [self._try_route(key, relay, []) for relay in relays]
        if addresses:
            routes.append(self._try_route(key, None, addresses))
        tries = {asyncio.create_task(route) for route in routes}
        woken = asyncio.create_task(waker.wait())
        pending: set[asyncio.Task[Any]] = {woken, *tries}
        try:
            while len(pending) > 1 and not woken.done():
                done, pending = await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
                for task in done & tries:
                    connection: iroh.Connection | None = task.result()
                    if connection:
                        return connection
            return None
        finally:
            await _cancel_all(pending)

    async def _try_route(
        self, key: str, relay: str | None, addresses: list[str]
    ) -> iroh.Connection | None:
        """Dial a key by a relay, or with None at local addresses. Return None if that fails."""
        if not self._endpoints:
            return None
        with suppress(*_FAULTS):
            endpoint = await self._endpoints.for_relay(relay)
            place = iroh.EndpointAddr(
                iroh.EndpointId.from_bytes(bytes.fromhex(key)), relay, addresses
            )
            return await asyncio.wait_for(endpoint.connect(place, ALPN), _DIAL_SECONDS)
        return None

    def _links_to(self, key: str) -> list[PeerLink]:
        """Return the open links to a key, the oldest first."""
        return [link for link in self._links if link.key == key]

    async def _talk(
        self, link: PeerLink, connection: iroh.Connection, stream: iroh.BiStream
    ) -> None:
        """Carry frames both ways, until either side closes the link or it falls silent.

        The events OPENED and CLOSED are queued at the start and at the end. A link that stays
        untrusted is soon closed, and so is the oldest of too many links to one key.
        """
        connection.set_max_concurrent_bi_streams(1)
        connection.set_max_concurrent_uni_streams(0)
        self._links.append(link)
        for oldest in self._links_to(link.key)[:-_MOST_LINKS_TO_ONE_KEY]:
            oldest.outbox.put_nowait(None)
        self._events.append((link, Change.OPENED))
        parts = (
            read_frames(link, stream.recv(), self._events),
            write_frames(link, stream.send()),
            _wait_for_stranger_timeout(link),
        )
        tasks = [asyncio.create_task(part) for part in parts]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            _logger.debug("a link has ended: %r", [task.exception() for task in done])
        finally:
            connection.close(0, b"")
            self._links.remove(link)
            self._events.append((link, Change.CLOSED))
            if waker := self._wakers.get(link.key):
                waker.set()
            await _cancel_all(tasks)


async def _wait_for_stranger_timeout(link: PeerLink) -> None:
    """Return if a link is still untrusted after `SECONDS_TO_SPEAK`. Otherwise never return."""
    await asyncio.sleep(SECONDS_TO_SPEAK)
    if link.is_trusted:
        await asyncio.Event().wait()


async def _cancel_all(tasks: Collection[asyncio.Task[Any]]) -> None:
    """Cancel tasks, and wait until they have ended."""
    tasks = list(tasks)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
