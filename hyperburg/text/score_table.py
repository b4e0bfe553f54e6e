"""A world's score table in words. Every number comes from its kinds."""

from hyperburg.core.engine.kinds import SMALL, FeatureKind, Rate


def rate_text(kind: FeatureKind, rate: Rate) -> str:
    """As in "2 per cell and 2 per banner"."""
    cell = "for itself and for each neighbor" if kind.grows_by_neighbors else "per cell"
    parts = [
        f"{n} {unit}" for n, unit in ((rate.cell, cell), (rate.extra, f"per {kind.extra}")) if n
    ]
    return " and ".join(parts) + ("" if rate.most is None else f", at most {rate.most}")


def pay_text(kind: FeatureKind) -> str:
    """All that a kind of feature pays."""
    unfinished = rate_text(kind, kind.unfinished)
    if kind.complete is None:
        text = f"Paid at the end: {unfinished}{' that it borders' * kind.counts_borders}."
    elif kind.complete == kind.unfinished:
        text = f"{unfinished}, complete or not."
    elif kind.fewest_cells > 1:
        complete = rate_text(kind, kind.complete)
        text = f"Complete, with {kind.fewest_cells} cells or more: {complete}."
        text += f" Otherwise: {unfinished}."
    else:
        text = f"Complete: {rate_text(kind, kind.complete)}. Unfinished at the end: {unfinished}."
    if kind.small:
        text += f" With {SMALL} cells or fewer, only {rate_text(kind, kind.small)}."
    return text
