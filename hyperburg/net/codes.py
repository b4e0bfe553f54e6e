"""Invitation codes, such as 7K2M-9QXD-4TRW-B8FN: 70 random bits and 10 check bits."""

import re
import secrets
import unicodedata
from collections.abc import Iterator
from hashlib import scrypt

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.shared_entries import digest
from hyperburg.core.messages import Message

LENGTH = 16
TYPO = Message("One of the letters is wrong. Check the code for a typo.")
_GROUP = 4
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_CHECK_MODULUS = 1021
"""A prime below 32 * 32. Any one wrong letter, or swap of two, changes the remainder."""
_LONGEST_TEXT = 2000
_WORD = re.compile("[0-9A-Z]+")


def new_code() -> str:
    """Return a random code, written in groups of four."""
    number = secrets.randbits(70) << 10
    number += -number % _CHECK_MODULUS
    letters = ""
    for _ in range(LENGTH):
        number, digit = divmod(number, len(_ALPHABET))
        letters = _ALPHABET[digit] + letters
    return _grouped(letters)


def read_code(text: str) -> str:
    """Return the valid code in a typed or pasted text, in capitals and in groups of four.

    Look-alikes such as O for 0 are mended. Raises RecordError if there is no code, or it has a
    typo.
    """
    plain = unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).upper().translate(_LOOK_ALIKES)
    words = _WORD.findall(plain)
    runs = list(_runs_of_a_codes_length(words))
    # Words around a code may add up to a code's length too, and pass the check by chance.
    runs = [run for run in runs if all(len(word) % _GROUP == 0 for word in run)] or runs
    for run in sorted(runs, key=lambda run: "-".join(run) not in plain):
        letters = "".join(run)
        if _number_of(letters) % _CHECK_MODULUS == 0:
            return _grouped(letters)
    if runs:
        raise RecordError(TYPO)
    raise RecordError(Message("A code has 16 letters and digits, in four groups."))


def secret_of_code(code: str) -> str:
    """Return the secret, in hexadecimal, from which a code's waiting room gets its key.

    The code must be written as `read_code` returns it. The hash is slow, to hinder guessing.
    """
    return scrypt(code.encode(), salt=b"hyperburg door", n=2**14, r=8, p=1, dklen=32).hex()


def proof_of(secret: str, guest_key: str) -> str:
    """Return a hash that proves that the guest with this key knows a secret.

    It proves nothing for a guest with any other key.
    """
    return digest("knock", secret, guest_key)


def four_digits(host_key: str, guest_key: str) -> str:
    """Return the digits that both screens show when a guest asks to join with no code."""
    return f"{int(digest('digits', host_key, guest_key), 16) % 10_000:04}"


def _runs_of_a_codes_length(words: list[str]) -> Iterator[list[str]]:
    """Yield each run of neighboring words that together have as many letters as a code."""
    for first in range(len(words)):
        for end in range(first + 1, min(first + LENGTH, len(words)) + 1):
            if sum(map(len, words[first:end])) == LENGTH:
                yield words[first:end]


def _number_of(letters: str) -> int:
    """Return the number that a code's letters stand for, as digits in base 32."""
    number = 0
    for letter in letters:
        number = number * len(_ALPHABET) + _ALPHABET.index(letter)
    return number


def _grouped(letters: str) -> str:
    """Return a code's letters in groups of four, with dashes between them."""
    return "-".join(letters[start : start + _GROUP] for start in range(0, LENGTH, _GROUP))
