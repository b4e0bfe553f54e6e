"""One computer's secrets for one game: its signing key and its hash chain, both from 32 bytes."""

from functools import cached_property

import iroh

from hyperburg.core.engine.game import LENGTHS
from hyperburg.core.formats.shared_entries import LINK_DIGITS, Json, digest, link_before

_LAST_LINK = 2 * LENGTHS[-1] + 1
"""Enough for one computer to start the longest game and to write all of it."""


class Keys:
    """The signing key and the hash chain made from a secret. The public `key` is an address."""

    def __init__(self, secret: str) -> None:
        self._secret = secret
        self.private_key = bytes.fromhex(digest("key", secret))
        self._signer = iroh.SecretKey.from_bytes(self.private_key)
        self.key: str = self._signer.public().to_bytes().hex()

    def link(self, number: int) -> str:
        """Return this link of the hash chain, in hexadecimal. Link 0 is the public anchor."""
        return self._chain[number]

    def signed(self, entry: Json, entry_hash: str) -> Json:
        """Return a copy of an entry, with this key's signature of the entry's hash added."""
        return entry | {"signature": self._signer.sign(entry_hash.encode()).to_bytes().hex()}

    @cached_property
    def _chain(self) -> list[str]:
        """All the links, from the anchor on. Each is the hash of the one after it."""
        links = [digest("chain", self._secret)[:LINK_DIGITS]]
        for number in range(_LAST_LINK, 0, -1):
            links.append(link_before(self.key, number, links[-1]))
        return links[::-1]


def verify(key: str, signed_hash: str, signature: str) -> bool:
    """Return whether a signature of a hash was made with a key."""
    try:
        signer = iroh.EndpointId.from_bytes(bytes.fromhex(key))
        signer.verify(signed_hash.encode(), iroh.Signature.from_bytes(bytes.fromhex(signature)))
    except iroh.IrohError:
        return False
    return True
