"""Codes, messages and frames: what people do to them, and what an attacker might send."""

import base64
import random
import textwrap
import zlib
from contextlib import suppress
from email.message import EmailMessage
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.friends import new_table, play, route

from hyperburg.core.errors import RecordError, message_of
from hyperburg.core.formats.shared_entries import (
    MAX_RELAYS,
    RELAY_URL,
    WE_MUST_UPDATE,
    VersionError,
)
from hyperburg.net import codes, frames
from hyperburg.net.hosting import HostRoom
from hyperburg.net.joining import GuestRoom
from hyperburg.net.letters import MAX_BYTES, Letter, find_letters, write_letter
from hyperburg.net.node import redial_delays, relays_to_use
from hyperburg.net.plans import plan_rematch, sign_offer
from hyperburg.net.received import read_any_file

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LETTER = Letter("0123456789abcdef", first=3, turns=[{"at": [1, 2]}])


def packed(content):
    """Return any bytes in the text form of a letter."""
    return f"HYPERBURG-010-{base64.b32encode(zlib.compress(content)).decode()}-9"


def test_a_code_survives_case_spaces_look_alikes_and_surrounding_text():
    for code in (codes.new_code() for _ in range(200)):
        assert codes.read_code(code.replace("-", "")) == code
        assert codes.read_code(code.lower().replace("0", "o").replace("1", "l")) == code
        assert codes.read_code(" ".join(code)) == code
        assert (
            codes.read_code(f"Here, this will join with me: {code}. Come over soon, okay?") == code
        )


def test_every_wrong_letter_and_every_swap_is_a_typo():
    code = codes.new_code().replace("-", "")
    typos = {code[:i] + letter + code[i + 1 :] for i in range(16) for letter in ALPHABET}
    typos |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(15)}
    for typo in typos - {code}:
        with pytest.raises(RecordError) as refusal:
            codes.read_code(typo)
        assert message_of(refusal.value) == codes.TYPO


@pytest.mark.parametrize(
    "between_lines",
    ["\r\n> > ", "\n AB> ", "=\r\n", "\u200b", "\xad", "<wbr>", '<br class="x">\n&gt;&nbsp;'],
)
@pytest.mark.parametrize("change_case", [str.lower, lambda text: text.replace("I", "İ")])
def test_a_message_survives_wrapping_quoting_and_a_change_of_case(between_lines, change_case):
    lines = textwrap.wrap(change_case(write_letter(LETTER)), 7)
    assert find_letters(f"Your move! <{between_lines.join(lines)}>") == [LETTER]


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable"])
def test_a_message_is_found_in_a_saved_mail(tmp_path, encoding):
    ann, ben = new_table(tmp_path)
    ann.move()
    mail = EmailMessage()
    quoted = "".join(f"> {line} \n" for line in textwrap.wrap(ann.message(), 72))
    mail.set_content(f"Твой ход!\n{quoted}", cte=encoding)
    (tmp_path / "move.eml").write_bytes(mail.as_bytes())
    with ben.at_home():
        assert read_any_file(tmp_path / "move.eml").letter == ann.game.letter()


def test_of_the_messages_in_a_long_thread_the_latest_is_taken():
    earlier = f"{write_letter(Letter(LETTER.game, first=1))}\n"
    latest = write_letter(LETTER)
    for thread in (f"{earlier[:40]} ... {latest} {earlier * 99}", f"{earlier * 99} {latest}"):
        assert find_letters(thread) == [LETTER]


def test_a_rematch_can_be_played_in_replies_that_quote_the_game_before(tmp_path):
    ann, ben = everyone = new_table(tmp_path)
    play(everyone)
    thread = ben.message()
    with ann.at_home():
        room = HostRoom(sign_offer(plan_rematch(ann.game), []), [])
        room.use_messages()
    thread += write_letter(room.letter())
    with ben.at_home():
        guest = GuestRoom(ben.names, [])
        guest.receive_offer(route(thread).offer)
        guest.accept()
    thread += write_letter(guest.letter())
    with ann.at_home():
        room.take_join(route(thread).join)
    ann.sit_down(room.start())
    ben.receive(thread + ann.message())
    ben.move()
    ann.receive(thread + ben.message())
    assert ann.table.game.turn == 1


def test_a_round_is_a_few_hundred_characters(tmp_path):
    everyone = new_table(tmp_path, friends=3)
    play(everyone, 4)
    assert 300 < len(everyone[0].message()) < 900


@pytest.mark.parametrize(
    "text",
    [
        write_letter(LETTER)[:-20],
        write_letter(LETTER)[:30] + write_letter(LETTER)[38:],
        packed(b'{"game": "0123456789abcdef", "turns": [' + b"0," * MAX_BYTES + b"0]}"),
        packed(b'{"game": "0123456789abcdef", "turns": ' + b"[" * 100_000),
        packed(b'{"game": "../../../etc/passwd"}'),
    ],
    ids=["cut", "changed", "huge", "deep", "path"],
)
def test_a_damaged_message_is_refused(text):
    with pytest.raises(RecordError):
        find_letters(text)


def test_a_message_of_a_later_protocol_asks_for_an_update():
    with pytest.raises(VersionError) as refusal:
        find_letters(write_letter(LETTER).replace("-010-", "-020-"))
    assert message_of(refusal.value) == WE_MUST_UPDATE


@given(st.text(), st.binary(max_size=200))
def test_the_parsers_raise_only_their_own_errors(text, content):
    for parse, given_text in (
        (codes.read_code, text),
        (find_letters, f"HYPERBURG-010-{text}-9"),
        (find_letters, packed(content)),
    ):
        with suppress(RecordError):
            parse(given_text)
    with suppress(ValueError):
        frames.decode_frame(content)


def test_mutated_frames_are_parsed_or_refused():
    rng = random.Random(1)
    sync = frames.Sync(3, "ab", 1, [{"at": [0]}], "cd", invitation=frames.Invitation("A-B", True))
    samples = [
        sync,
        frames.Knock(1, "ab"),
        frames.Seating([None, {}], 1),
        frames.Refusal(1, "full"),
    ]
    for sample in samples:
        assert frames.decode_frame(frames.encode_frame(sample)) == sample
        for _ in range(1000):
            content = bytearray(frames.encode_frame(sample))
            content[rng.randrange(len(content))] = rng.choice(b'\xff\0"{}[],:-9e\\')
            with suppress(ValueError):
                assert isinstance(frames.decode_frame(bytes(content)), frames.Frame)


def test_a_frame_holds_at_most_100_turns():
    with pytest.raises(ValueError, match="100"):
        frames.decode_frame(frames.encode_frame(frames.Sync(0, "", turns=[{}] * 101)))


def test_redialing_slows_from_a_second_to_a_minute():
    delays = list(islice(redial_delays(), 12))
    assert 1 <= delays[0] <= 1.5 and delays == sorted(delays) and delays[-1] == 60


def test_the_default_relays_fit_an_offer(monkeypatch):
    monkeypatch.delenv("HYPERBURG_NETWORK")
    urls = relays_to_use(None)  # This only lists them.
    assert 0 < len(urls) <= MAX_RELAYS and all(map(RELAY_URL.fullmatch, urls))


def test_tests_never_get_the_public_relays():
    assert relays_to_use(None) == []
