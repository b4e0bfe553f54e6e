"""A plain second checker of version 2 files, written from docs/format.md.

It shares no code with the package's checker. It has its own Ed25519, after RFC 8032, and uses the
public API for the rules.
"""

import hashlib
import json

PRIME = 2**255 - 19
ORDER = 2**252 + 27742317777372353535851937790883648493
CURVE_D = -121665 * pow(121666, -1, PRIME) % PRIME


def add(p, q):
    """Add two points of the curve, each given as (x, y, z, t)."""
    a = (p[1] - p[0]) * (q[1] - q[0]) % PRIME
    b = (p[1] + p[0]) * (q[1] + q[0]) % PRIME
    c = 2 * p[3] * q[3] * CURVE_D % PRIME
    d = 2 * p[2] * q[2] % PRIME
    return (b - a) * (d - c), (d + c) * (b + a), (d - c) * (d + c), (b - a) * (b + a)


def times(number, point):
    total = 0, 1, 1, 0
    for bit in bin(number)[2:]:
        total = add(total, total)
        if bit == "1":
            total = add(total, point)
    return total


def point_of(encoded):
    sign, y = divmod(int.from_bytes(encoded, "little"), 2**255)
    square = (y * y - 1) * pow(CURVE_D * y * y + 1, -1, PRIME) % PRIME
    x = pow(square, (PRIME + 3) // 8, PRIME)
    if x * x % PRIME != square:
        x = x * pow(2, (PRIME - 1) // 4, PRIME) % PRIME
    if x % 2 != sign:
        x = PRIME - x
    return x, y, 1, x * y


BASE = point_of((4 * pow(5, -1, PRIME) % PRIME).to_bytes(32, "little"))


def check_signed(key, entry, signed_hash):
    key = bytes.fromhex(key)
    signature = bytes.fromhex(entry["signature"])
    challenge = hashlib.sha512(signature[:32] + key + signed_hash.encode()).digest()
    left = times(int.from_bytes(signature[32:], "little"), BASE)
    scaled = times(int.from_bytes(challenge, "little") % ORDER, point_of(key))
    right = add(point_of(signature[:32]), scaled)
    for axis in (0, 1):
        assert (left[axis] * right[2] - right[axis] * left[2]) % PRIME == 0, "wrong signature"


def h(*words):
    text = " ".join(str(word) for word in ("hyperburg", *words))
    return hashlib.sha256(text.encode()).hexdigest()


def text_of(entry):
    unsigned = {key: entry[key] for key in entry if key != "signature"}
    return json.dumps(unsigned, sort_keys=True, separators=(",", ":"))


def before(key, number, link):
    return h("link", key, number, link)[:32]


def seed_of(pool, show):
    return int(h("tile", pool, show)[:14], 16) // 8


class Section:
    """The turns under one start."""

    def __init__(self, start):
        offer = start["offer"]
        offer_hash = h("offer", text_of(offer))
        self.cards = [offer, *start["joins"]]
        self.players = start["players"]
        self.head = h("start", text_of(start))
        check_signed(offer["key"], offer, offer_hash)
        check_signed(offer["key"], start, self.head)
        for join in start["joins"]:
            check_signed(join["key"], join, h("join", offer_hash, text_of(join)))
        assert before(offer["key"], 1, start["link"]) == offer["anchor"]
        self.given = {card["key"]: (0, card["anchor"]) for card in self.cards}
        self.given[offer["key"]] = 1, start["link"]
        self.pool = h("pool", *sorted(card["anchor"] for card in self.cards), start["link"])

    def writer(self, turn):
        while "bot" in self.players[turn % len(self.players)]:
            turn += 1
        return self.cards[self.players[turn % len(self.players)]["computer"]]["key"]

    def seed(self, turn, show):
        key = self.writer(turn)
        number, last = self.given[key]
        assert before(key, number + 1, show) == last, "wrong link"
        return seed_of(self.pool, show)

    def check_turn(self, turn, entry):
        """Check one turn, and return its seed."""
        key = self.writer(turn)
        number = self.given[key][0]
        self.head = h("turn", self.head, text_of(entry))
        check_signed(key, entry, self.head)
        seed = self.seed(turn, before(key, number + 2, entry["link"]))
        self.given[key] = number + 2, entry["link"]
        self.pool = h("stir", self.pool, entry["link"])
        return seed


def seeds_of(file):
    """Check a file's chains and signatures, and return the seed of each turn."""
    starts = [*file.get("earlier_starts", []), file["start"]]
    section = Section(starts.pop(0))
    seeds = []
    for turn, entry in enumerate(file["turns"]):
        kept = None
        while starts and starts[0]["offer"]["parent"]["turns"] == turn:
            parent = starts[0]["offer"]["parent"]
            assert parent["hash"] == section.head
            if parent["show"] and kept is None:
                kept = section.seed(turn, parent["show"])
            section = Section(starts.pop(0))
        seed = section.check_turn(turn, entry)
        seeds.append(seed if kept is None else kept)
    return seeds


def check_tiles(file, seeds, folder):
    """Check that each tile is the one that a version 1 game draws from that turn's seed."""
    from hyperburg import load

    def game_after(turns, seed):
        plain = {key: file[key] for key in ("format", "rules", "moves", "players")}
        plain |= {"version": 1, "seed": seed, "turns": file["turns"][:turns]}
        (folder / "plain.hyperburg").write_text(json.dumps(plain))
        return load(folder / "plain.hyperburg")

    history = game_after(len(seeds), 0).history
    for turn, (seed, move) in enumerate(zip(seeds, history, strict=True)):
        if move:
            game_after(turn, seed).play(move)  # It refuses any tile but the one in hand.
