"""The words for features, their gaps and their points, the same in every list, card and log."""

from collections.abc import Sequence

from hyperburg.core.engine.feature import Extent
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.scoring import Award
from hyperburg.core.engine.tile import Tile, face_letters
from hyperburg.text.phrases import UNCOUNTED, counted, listed, named, one


def amount(extent: Extent) -> str:
    """What a feature is paid for, as in "4 cells", "2 ports" or "3 cells, 1 banner"."""
    kind, size, extras = extent
    if kind.grows_by_neighbors:
        return counted(size - 1, "neighbor")
    parts = [counted(size, "cell")] if kind.pays_for_cells else []
    if kind.extra and (extras or not parts):
        parts.append(counted(extras, kind.extra))
    return ", ".join(parts)


def described(extent: Extent) -> str:
    """As in "city of 4 cells" or "sea with 2 ports"."""
    kind = extent.kind
    link = "of" if kind.pays_for_cells and not kind.grows_by_neighbors else "with"
    return f"{kind.terrain} {link} {amount(extent)}"


def sized(extent: Extent) -> str:
    """As in "4-cell city": just enough to tell a player's features apart."""
    kind, size, extras = extent
    if kind.grows_by_neighbors:
        return str(kind.terrain)
    count, unit = (size, "cell") if kind.pays_for_cells else (extras, kind.extra or "")
    return f"{count:,}-{unit.split()[-1]} {kind.terrain}"


def claim_text(extent: Extent) -> str:
    """As in "Thief: road, 3 cells"."""
    return f"{extent.kind.chip.capitalize()}: {extent.kind.terrain}, {amount(extent)}"


def recall_text(extent: Extent) -> str:
    """As in "Recall: mountain, 2 towns"."""
    return f"Recall: {extent.kind.terrain}, {amount(extent)}"


def award_text(award: Award, names: Sequence[str]) -> str:
    """As in "city of 4 cells: 8 to Red"."""
    _, points, players, complete = award.score
    what = described(award.extent)
    if not complete and award.extent.kind.complete:
        what = f"unfinished {what}"
    text = f"{what}: {points}{' each' if len(players) > 1 else ''} to {named(players, names)}"
    outnumbered = sorted({chip.player for chip in award.chips} - set(players))
    return f"{text} ({named(outnumbered, names)} had fewer chips)" if outnumbered else text


def faces_text(faces: Sequence[str]) -> str:
    """As in "a road and 2 plains": the rarest first."""
    terrains = sorted(set(faces), key=lambda terrain: (faces.count(terrain), terrain))
    return listed([_faces_of(terrain, faces.count(terrain)) for terrain in terrains])


def _faces_of(terrain: str, count: int) -> str:
    if count == 1:
        return one(terrain)
    return f"{count} faces of {terrain}" if terrain in UNCOUNTED else counted(count, terrain)


def discarded_text(rules: RuleSet, tiles: Sequence[Tile]) -> str:
    """The note on the draws that came before the tile in hand, and fitted nowhere."""
    if len(tiles) > 1:
        return f"{len(tiles)} tiles were drawn first, and fitted nowhere."
    terrains = {rules.design.face_terrains[letter]: None for letter in face_letters(tiles[0])}
    return f"A tile of {listed(list(terrains))} was drawn first, and fitted nowhere."


def odds_text(odds: float) -> str:
    if odds == 0:
        return "never"
    return "<1%" if odds < 0.01 else f"{min(odds, 0.99):.0%}"


def gaps_text(odds: Sequence[float], most: int) -> str:
    """What it takes to finish a feature, given the odds of its gaps. At `most` are listed."""
    if 0 in odds:
        return "no tile can ever finish it"
    gaps = counted(len(odds), "gap")
    shares = [odds_text(each) for each in sorted(odds)]
    if len(set(shares)) == 1:
        return f"{gaps}; {shares[0]} of tiles fit{' each' * (len(odds) > 1)}"
    if len(odds) > most:
        return f"{gaps}; {shares[0]} of tiles fit the worst one"
    return f"{gaps}; {listed(shares)} of tiles fit"
