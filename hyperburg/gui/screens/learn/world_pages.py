"""The help's pages on one world's rules and tiles."""

from collections.abc import Sequence
from functools import partial

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.tile import Tile
from hyperburg.core.rules import RULE_SETS
from hyperburg.graphics.render.canvas import Size
from hyperburg.graphics.render.painter import Painter
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.album import PictureSteps
from hyperburg.gui.screens.learn.album_page import Figure, ThumbnailPage
from hyperburg.gui.screens.learn.pages import HelpPage, PicturePage, TablePage
from hyperburg.gui.screens.learn.pictures import ExamplePicture
from hyperburg.gui.screens.menus.portraits import portrait, world_portrait
from hyperburg.gui.screens.picture_table import picture_kind_of
from hyperburg.gui.screens.view_help import Sign
from hyperburg.play.lessons.examples import Example, Topic
from hyperburg.play.lessons.tile_odds import sheets_of
from hyperburg.play.lessons.world_rules import topics_of, topics_say_all, turn_in
from hyperburg.play.worlds import World
from hyperburg.text.phrases import one
from hyperburg.text.score_table import pay_text
from hyperburg.text.worlds import family_title, variant_label, world_sentence


class WorldPages:
    """The maker of those pages. `family` is the world with its other options."""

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
        topics = list(map(self._page_on, topics_of(self._rules)))
        if topics_say_all(self._rules):
            return topics
        return [self._overview(), _score_table(self._rules), *topics]

    def tiles(self) -> list[HelpPage]:
        return [
            ThumbnailPage(
                title, [self._tile(each.tile, each.caption) for each in entries], [remark]
            )
            for title, entries, remark in sheets_of(self._rules)
        ]

    def _overview(self) -> HelpPage:
        figures = [
            Figure(
                ("world", each.name, self._plain), partial(self._sample, each), self._caption(each)
            )
            for each in self._family
        ]
        if len(figures) < 3:
            figures.append(self._tile(self._rules.tiles.start, "The start tile"))
        return ThumbnailPage(
            "In short", figures, [world_sentence(self._world.name), *turn_in(self._rules)]
        )

    def _caption(self, world: World) -> str:
        words = variant_label(world.name) if len(self._family) > 1 else family_title(world.name)
        return self._kind.help(RULE_SETS[world.name]).caption(words)

    def _sample(self, world: World, size: Size) -> PictureSteps:
        return world_portrait(self._painter, world.name, self._plain, size)

    def _tile(self, tile: Tile, caption: str) -> Figure:
        paint = partial(self._kind.tile_portrait, self._painter, self._rules, tile, self._plain)
        return Figure((tile, self._plain), paint, caption)

    def _page_on(self, topic: Topic) -> HelpPage:
        if not self._kind.help(self._rules).turns_examples:
            return ThumbnailPage(
                topic.title, list(map(self._still, topic.examples)), topic.paragraphs
            )
        return PicturePage(topic.title, partial(self._turnable, topic), topic.paragraphs)

    def _still(self, example: Example) -> Figure:
        paint = partial(portrait, self._painter, [example.game()], self._plain)
        return Figure(example, paint, example.caption())

    def _turnable(self, topic: Topic) -> list[ExamplePicture]:
        return [ExamplePicture(self._painter, example, self._plain) for example in topic.examples]


def _score_table(rules: RuleSet) -> TablePage:
    rows: list[tuple[Sign, str]] = [
        (
            partial(badges.terrain, radius=15, name=kind.terrain),
            f"{kind.terrain.capitalize()}, held by {one(kind.chip)}\n{pay_text(kind)}",
        )
        for kind in rules.kinds
    ]
    return TablePage("Points", rows)
