"""The words for features and points, the same in every list, card and log line."""

from collections.abc import Sequence

from hyperburg.rules.scoring import Award
from hyperburg.rules.terrain import Terrain
from hyperburg.seats import printable

YOU = "You"
"""The one name that grammar has to know: the tutorial gives it, and so may a player."""


def counted(count: int, noun: str) -> str:
    plural = "thieves" if noun == "thief" else f"{noun}s"
    return f"{count:,} {noun if count == 1 else plural}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def shown_names(names: Sequence[str]) -> tuple[str, ...]:
    """The players' names on one line each, and never blank."""
    return tuple(printable(name).strip() or f"Player {n}" for n, name in enumerate(names, 1))


def named(players: Sequence[int], names: Sequence[str]) -> str:
    return listed([names[player] for player in players])


def _possessive(name: str) -> str:
    return "your" if name == YOU else f"{name}'s"


def whose(players: Sequence[int], names: Sequence[str], you: int, own: str = "your") -> str:
    others = [_possessive(names[player]) for player in players if player != you]
    own = "your" if names[you] == YOU else own
    return listed([own, *others] if you in players else others)


def amount(terrain: Terrain, units: int) -> str:
    """What a feature is paid for, given its `scoring.units`."""
    if terrain is Terrain.MONASTERY:
        return counted(units - 1, "neighbor")
    return counted(units, "port" if terrain is Terrain.SEA else "cell")


def described(terrain: Terrain, units: int) -> str:
    """As in "city of 4 cells" or "sea with 2 ports"."""
    link = "with" if terrain in (Terrain.SEA, Terrain.MONASTERY) else "of"
    return f"{terrain} {link} {amount(terrain, units)}"


def sized(terrain: Terrain, units: int) -> str:
    """As in "4-cell city": just enough to tell a player's features apart."""
    if terrain is Terrain.MONASTERY:
        return terrain
    return f"{units:,}-{'port' if terrain is Terrain.SEA else 'cell'} {terrain}"


def award_text(award: Award, names: Sequence[str]) -> str:
    """As in "city of 4 cells: 8 to Red"."""
    terrain, points, players, complete = award.score
    text = f"{'' if complete else 'unfinished '}{described(terrain, award.units)}: {points}"
    text += f"{' each' if len(players) > 1 else ''} to {named(players, names)}"
    outnumbered = sorted({chip.player for chip in award.chips} - set(players))
    return f"{text} ({named(outnumbered, names)} had fewer chips)" if outnumbered else text


def faces_text(faces: Sequence[Terrain]) -> str:
    """As in "a road and 2 plains"."""
    kinds = sorted(set(faces), key=lambda kind: (kind is Terrain.PLAIN, kind))
    counts = ((faces.count(kind), kind) for kind in kinds)
    words = [
        f"a {kind}" if n == 1 else f"{n} {kind.replace('city', 'citie')}s" for n, kind in counts
    ]
    return listed(words)


def odds_text(odds: float) -> str:
    if odds == 0:
        return "never"
    return "<1%" if odds < 0.01 else f"{min(odds, 0.99):.0%}"


def gaps_text(odds: Sequence[float], most: int) -> str:
    """What it takes to finish a feature, given the odds of its gaps. At `most` are listed."""
    if 0 in odds:
        return "no tile can ever finish it"
    gaps, shares = counted(len(odds), "gap"), [odds_text(each) for each in sorted(odds)]
    if len(set(shares)) == 1:
        return f"{gaps}; {shares[0]} of tiles fit{' each' * (len(odds) > 1)}"
    if len(odds) > most:
        return f"{gaps}; {shares[0]} of tiles fit the worst one"
    return f"{gaps}; {listed(shares)} of tiles fit"


def result_text(winners: Sequence[int], names: Sequence[str]) -> str:
    who = named(winners, names)
    return f"{who} {'share the win' if len(winners) > 1 else 'win' if who == YOU else 'wins'}"


def playing_time(moves: int, people: int, players: int) -> str:
    """Roughly: half a minute for a person's move, and two seconds for a bot's."""
    minutes = moves * (30 * people + 2 * (players - people)) / players / 60
    if minutes < 90:
        return f"about {counted(max(1, round(minutes / 5) * 5 or round(minutes)), 'minute')}"
    return f"about {counted(round(minutes / 60), 'hour')}"
