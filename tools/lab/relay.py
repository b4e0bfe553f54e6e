"""A stand-in for iroh's relay, for tests. It forwards datagrams and checks nothing.

python tools/lab/relay.py ADDRESS PORT
"""

import asyncio
import os
import sys
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.typing import Subprotocol

# The first byte of a relay's frame says what it is.
_CHALLENGE = b"\x00"
_CONFIRMATION = b"\x02"
_PING = b"\x09"
_PONG = b"\x0a"
_FORWARDED_AS = {b"\x04": b"\x06", b"\x05": b"\x07"}
_KEY = slice(1, 33)

_clients: dict[bytes, ServerConnection] = {}


async def _serve_client(client: ServerConnection) -> None:
    """Learn a client's key, and then answer its pings and forward its datagrams."""
    with suppress(ConnectionClosed):
        await client.send(_CHALLENGE + os.urandom(16))
        key = (await client.recv(decode=False))[_KEY]
        _clients[key] = client
        await client.send(_CONFIRMATION)
        while frame := await client.recv(decode=False):
            if frame[:1] == _PING:
                await client.send(_PONG + frame[1:])
            elif frame[:1] in _FORWARDED_AS and (receiver := _clients.get(frame[_KEY])):
                with suppress(ConnectionClosed):
                    await receiver.send(_FORWARDED_AS[frame[:1]] + key + frame[_KEY.stop :])


def _answer_probe(client: ServerConnection, request: Request) -> Response | None:
    """Answer the plain requests by which iroh measures a relay's distance."""
    return None if request.path.startswith("/relay") else client.respond(200, "")


async def _main(address: str, port: int) -> None:
    """Serve as a relay for ever, after printing "ready"."""
    protocols = [Subprotocol("iroh-relay-v2")]
    async with serve(
        _serve_client, address, port, subprotocols=protocols, process_request=_answer_probe
    ) as server:
        print("ready", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_main(sys.argv[1], int(sys.argv[2])))
