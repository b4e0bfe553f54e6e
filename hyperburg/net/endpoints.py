"""The iroh endpoints of one key: one for each relay, and one for the local network.

An endpoint sends to all of its relays from a single queue. Packets for a relay that refuses
connections block that queue for over a minute, and with it the relays that work. With an endpoint
for each relay, a dead relay holds up only its own packets.
"""

import asyncio
from collections.abc import Awaitable, Callable

import iroh

from hyperburg.net.keys import Keys

ALPN = b"hyperburg"
"""The name of our protocol, on which both ends of a connection must agree."""


class Endpoints:
    """Binds endpoints as they are needed, and hands each incoming connection to `on_incoming`."""

    def __init__(self, keys: Keys, on_incoming: Callable[[iroh.Incoming], Awaitable[None]]) -> None:
        self._keys = keys
        self._on_incoming = on_incoming
        self._by_relay: dict[str | None, asyncio.Task[iroh.Endpoint]] = {}
        self._listeners: list[asyncio.Task[None]] = []

    async def for_relay(self, relay: str | None) -> iroh.Endpoint:
        """Return the endpoint for a relay's URL, or with None the one for the local network.

        The first call binds the endpoint. Raises IrohError if that fails or the URL is not valid.
        """
        mode = iroh.RelayMode.custom_from_urls([relay]) if relay else iroh.RelayMode.disabled()
        # A relay serves one endpoint for each key, so two spellings of a URL must share theirs.
        url = next(iter(mode.relay_map().urls()), None)
        if url not in self._by_relay:
            self._by_relay[url] = asyncio.create_task(self._bind(mode))
        return await asyncio.shield(self._by_relay[url])

    async def local_port(self) -> int:
        """Return the port of the endpoint for the local network, binding that if need be."""
        endpoint = await self.for_relay(None)
        return int(endpoint.bound_sockets()[0].rpartition(":")[2])

    async def close(self, seconds: float) -> None:
        """Close every endpoint, waiting at most `seconds` for the other computers to be told."""
        results = await asyncio.gather(*self._by_relay.values(), return_exceptions=True)
        for listener in self._listeners:
            listener.cancel()
        bound = [each for each in results if isinstance(each, iroh.Endpoint)]
        closings = [asyncio.wait_for(endpoint.close(), seconds) for endpoint in bound]
        await asyncio.gather(*self._listeners, *closings, return_exceptions=True)
        # iroh keeps the sockets until the endpoints are freed, which these tasks would prevent.
        self._by_relay.clear()
        self._listeners.clear()

    async def _bind(self, relay_mode: iroh.RelayMode) -> iroh.Endpoint:
        """Return a new endpoint, which is listening for connections."""
        options = iroh.EndpointOptions(
            preset=iroh.preset_minimal(),  # It publishes nothing in DNS.
            secret_key=self._keys.private_key,
            alpns=[ALPN],
            relay_mode=relay_mode,
        )
        endpoint = await iroh.Endpoint.bind(options)
        self._listeners.append(asyncio.create_task(self._listen(endpoint)))
        return endpoint

    async def _listen(self, endpoint: iroh.Endpoint) -> None:
        """Hand an endpoint's incoming connections to `on_incoming`, one at a time."""
        while incoming := await endpoint.accept_next():
            await self._on_incoming(incoming)
