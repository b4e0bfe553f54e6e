"""The help's pages on one world's rules and tiles."""

from collections.abc import Sequence
from functools import partial

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.tile import Tile
from hyperburg.core.rules import RULE_SETS
from hyperburg.graphics.render.painter import Painter
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.learn.pages import (
    Figure,
    HelpPage,
    PicturePage,
    Sign,
    TablePage,
    ThumbnailPage,
)
from hyperburg.gui.screens.learn.pictures import ExamplePicture
from hyperburg.gui.screens.menus.portraits import portrait, world_portrait
from hyperburg.gui.screens.world_pictures import picture_kind_of
from hyperburg.play.lessons.examples import Example, Topic
from hyperburg.play.lessons.tile_odds import sheets_of
from hyperburg.play.lessons.world_rules import has_complete_topics, summary_of, topics_of
from hyperburg.play.worlds import World
from hyperburg.text.looks import looks_of
from hyperburg.text.score_table import odds_caption, pay_text, sheet_remark
from hyperburg.text.terrains import terrain_name
from hyperburg.text.translation import tr, translate
from hyperburg.text.worlds import family_title, variant_label, world_sentence


class WorldPages:
    """Makes the help's pages on a world's rules and tiles. `family` lists its variants."""

    def __init__(
        self, painter: Painter, plain: bool, world: World, family: Sequence[World]
    ) -> None:
        self._painter = painter
        self._plain = plain
        self._world = world
        self._family = family
        self._rules = RULE_SETS[world.name]
        self._kind = picture_kind_of(self._rules)

    def rules(self) -> list[HelpPage]:
        """Return the pages of the Rules tab."""
        topics = list(map(self._topic_page, topics_of(self._rules)))
        if has_complete_topics(self._rules):
            return topics
        return [self._overview_page(), _score_table_page(self._rules), *topics]

    def tiles(self) -> list[HelpPage]:
        """Return the pages of the Tiles tab."""
        pages: list[HelpPage] = [_looks_page(self._rules)]
        for sheet in sheets_of(self._rules):
            figures = [self._tile_figure(each.tile, odds_caption(each)) for each in sheet.entries]
            remark = sheet_remark(self._rules, sheet)
            pages.append(ThumbnailPage(translate(sheet.title), figures, [remark]))
        return pages

    def _overview_page(self) -> HelpPage:
        """Return the page with a picture of each variant of the world, and its rules in short."""
        figures = list(map(self._world_figure, self._family))
        if len(figures) < 3:
            figures.append(self._tile_figure(self._rules.tiles.start, tr("The start tile")))
        paragraphs = [world_sentence(self._world.name), *map(translate, summary_of(self._rules))]
        return ThumbnailPage(tr("In short"), figures, paragraphs)

    def _topic_page(self, topic: Topic) -> HelpPage:
        """Return the page on one topic of the rules. On cubes its pictures can be turned."""
        title = translate(topic.title)
        paragraphs = list(map(translate, topic.paragraphs))
        for terrain in topic.terrains:
            pay = pay_text(self._rules.kind_by_terrain[terrain])
            paragraphs.append(f"{terrain_name(terrain)}\n{pay}" if topic.terrains[1:] else pay)
        if self._rules.space.dimensions == 3:
            return PicturePage(title, partial(self._turnable_pictures, topic), paragraphs)
        return ThumbnailPage(title, list(map(self._example_figure, topic.examples)), paragraphs)

    def _world_figure(self, world: World) -> Figure:
        """Return the captioned picture of a sample game in a world."""
        name = variant_label(world.name) if len(self._family) > 1 else family_title(world.name)
        paint = partial(world_portrait, self._painter, world.name, self._plain)
        return Figure(("world", world.name, self._plain), paint, name)

    def _tile_figure(self, tile: Tile, caption: str) -> Figure:
        """Return the captioned picture of one tile."""
        paint = partial(self._kind.tile_portrait, self._painter, self._rules, tile, self._plain)
        return Figure((tile, self._plain), paint, caption)

    def _example_figure(self, example: Example) -> Figure:
        """Return the captioned, still picture of an example's board."""
        paint = partial(portrait, self._painter, [example.game()], self._plain)
        return Figure(example, paint, translate(example.caption))

    def _turnable_pictures(self, topic: Topic) -> list[ExamplePicture]:
        """Return a picture that can be turned for each of a topic's examples."""
        return [ExamplePicture(self._painter, example, self._plain) for example in topic.examples]


def _looks_page(rules: RuleSet) -> TablePage:
    """Return the page that says how each terrain looks on a tile."""
    rows: list[tuple[Sign, str]] = [
        (partial(badges.terrain, radius=15, name=terrain), words)
        for terrain, words in looks_of(rules).items()
    ]
    return TablePage(tr("What is on them"), rows)


def _score_table_page(rules: RuleSet) -> TablePage:
    """Return the page with a row for each kind of feature, and what it pays."""
    rows: list[tuple[Sign, str]] = [
        (
            partial(badges.terrain, radius=15, name=kind.terrain),
            f"{terrain_name(kind.terrain)}\n{pay_text(kind)}",
        )
        for kind in rules.kinds
    ]
    return TablePage(tr("Points"), rows)
