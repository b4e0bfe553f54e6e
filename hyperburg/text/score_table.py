"""A world's score table and the odds of its tiles, in words. Every number comes from the rules."""

from collections.abc import Callable

from hyperburg.core.engine.feature_kind import SMALL, FeatureKind, Rate
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.play.lessons.tile_odds import MANY_SIDES, TileGroup, TileOdds, TileSheet
from hyperburg.text.terrains import sides_text, terrain_name
from hyperburg.text.translation import (
    format_list,
    format_number,
    format_sentences,
    ngettext,
    pgettext,
    tr,
)

_FOR_EACH_EXTRA: dict[str | None, Callable[[int], str]] = {
    "port": lambda n: ngettext("{n} point for each port", "{n} points for each port", n),
    "banner": lambda n: ngettext("{n} point for each banner", "{n} points for each banner", n),
    "town": lambda n: ngettext("{n} point for each town", "{n} points for each town", n),
    "oasis": lambda n: ngettext("{n} point for each oasis", "{n} points for each oasis", n),
    "complete city": lambda n: ngettext(
        "{n} point for each finished city that it touches",
        "{n} points for each finished city that it touches",
        n,
    ),
}
_RAREST_SHOWN = 0.001


def pay_text(kind: FeatureKind) -> str:
    """Return a few sentences on what a kind of feature pays, finished and unfinished."""
    unfinished = _rate_text(kind, kind.unfinished)
    if kind.complete is None:
        sentences = [tr("At the end of the game: {rate}.", rate=unfinished)]
    elif kind.complete == kind.unfinished:
        sentences = [tr("Finished or not: {rate}.", rate=unfinished)]
    elif kind.fewest_cells > 1:
        finished = ngettext(
            "Finished, with {n} tile or more: {rate}.",
            "Finished, with {n} tiles or more: {rate}.",
            kind.fewest_cells,
            rate=_rate_text(kind, kind.complete),
        )
        sentences = [finished, tr("Otherwise: {rate}.", rate=unfinished)]
    else:
        finished = tr("Finished: {rate}.", rate=_rate_text(kind, kind.complete))
        sentences = [finished, tr("Unfinished at the end: {rate}.", rate=unfinished)]
    if kind.small:
        small = ngettext(
            "With {n} tile or fewer: only {rate}.",
            "With {n} tiles or fewer: only {rate}.",
            SMALL,
            rate=_rate_text(kind, kind.small),
        )
        sentences.append(small)
    return format_sentences(sentences)


def odds_caption(entry: TileOdds) -> str:
    """Return the caption of a tile's picture: its group, if it stands for one, and its odds."""
    percent = format_number(100 * max(entry.odds, _RAREST_SHOWN), 1)
    if entry.group:
        return tr("{group}: {percent}%", group=_group_label(entry.group), percent=percent)
    if entry.odds < _RAREST_SHOWN:
        return tr("Under {percent}%", percent=percent)
    return tr("{percent}%", percent=percent)


def sheet_remark(rules: RuleSet, sheet: TileSheet) -> str:
    """Return the paragraph under the help's page of tiles: how many kinds of tile there are."""
    remark = ngettext(
        "There is {n} kind of tile. The tiles never run out, so the chances never change.",
        "There are {n} kinds of tile. The tiles never run out, so the chances never change.",
        len(rules.tiles.odds),
    )
    if sheet.entries[0].group:
        return format_sentences(
            [tr("Each picture shows the most common tile of its group."), remark]
        )
    return remark


def _rate_text(kind: FeatureKind, rate: Rate) -> str:
    """Return a rate as text, such as "2 points for each tile and 2 points for each banner"."""
    parts = []
    if rate.cell and kind.grows_by_neighbors:
        parts.append(
            ngettext(
                "{n} point for itself and for each neighbor",
                "{n} points for itself and for each neighbor",
                rate.cell,
            )
        )
    elif rate.cell:
        parts.append(ngettext("{n} point for each tile", "{n} points for each tile", rate.cell))
    if rate.extra:
        parts.append(_FOR_EACH_EXTRA.get(kind.extra, _for_each_unknown_extra)(rate.extra))
    if rate.most is None:
        return format_list(parts)
    return tr("{rate}, but never more than {most} in all", rate=format_list(parts), most=rate.most)


def _for_each_unknown_extra(points: int) -> str:
    """Return "2 points for each extra", for a kind of extra that has no words of its own."""
    return ngettext("{n} point for each extra", "{n} points for each extra", points)


def _group_label(group: TileGroup) -> str:
    """Return the label of a group of tiles, such as "2 road sides" or "Spring"."""
    match group:
        case (None, _):
            return pgettext("center of a tile", "Empty")
        case ("town", 0):
            return tr("Town")
        case ("spring", 0):
            return pgettext("source of a river", "Spring")
    assert group.terrain
    if group.sides == MANY_SIDES:
        return tr("{sides} or more", sides=sides_text(group.terrain, group.sides))
    return sides_text(group.terrain, group.sides) if group.sides else terrain_name(group.terrain)
