"""Pictures of the window, and the README's animation. The positions are games between bots."""

from pathlib import Path
from time import sleep
from typing import TYPE_CHECKING

from PIL import Image

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import SavedGame
from hyperburg.core.school.bot import PaperBot
from hyperburg.core.school.game import PaperGame
from hyperburg.core.seats import Seat
from hyperburg.gui.widgets.frame import frame
from pictures.filming import Studio
from pictures.staging import game_between_bots, save_picture

if TYPE_CHECKING:
    from hyperburg.gui.screens.tile_game.game_screen import GameScreen

_MIDDLE_OF_THE_BOARD = 214, 56, 900, 740


def _show(studio: Studio, turns: int, seed: int = 12) -> "GameScreen":
    """Open a game that bots have played for some turns, and return its screen once it rests."""
    from hyperburg.gui.screens.tile_game.game_screen import GameScreen

    studio.app.play(SavedGame(game_between_bots(turns, seed=seed), {}))
    studio.point_at((640, 28))
    studio.still()
    assert isinstance(studio.app.screen, GameScreen)
    return studio.app.screen


def _side_by_side(
    shots: list[Image.Image], box: tuple[int, int, int, int], width: int
) -> Image.Image:
    """Return one picture with the same box of each screenshot in a row, each `width` wide."""
    height = width * (box[3] - box[1]) // (box[2] - box[0])
    sheet = Image.new("RGB", (width * len(shots), height))
    for number, shot in enumerate(shots):
        part = shot.crop(box).resize((width, height), Image.Resampling.LANCZOS)
        sheet.paste(part, (width * number, 0))
    return sheet


def _stills(studio: Studio, folder: Path) -> None:
    """Save the manual's screenshots of a game, the views, the coach and the school game."""
    from hyperburg.gui.widgets.actions import Action

    screen = _show(studio, 30, seed=8)
    studio.app.act(Action.VIEW_2)
    screen.camera.zoom(screen.view.locator.rect.middle, 0.2)
    save_picture(studio.still(), folder / "cubes.jpg")

    screen = _show(studio, 21)
    while not (screen.hand and len(screen.hand.claims) > 1):  # A choice of balls.
        if screen.hand and screen.hand.down:
            studio.app.act(Action.ESCAPE)
        studio.app.act(Action.NEXT)
        studio.app.act(Action.CONFIRM)
    studio.app.act(Action.NEXT)
    save_picture(studio.still(), folder / "claiming.jpg")
    studio.app.act(Action.SKIP)
    shots = []
    for view in (Action.VIEW_2, Action.VIEW_3, Action.VIEW_4, Action.VIEW_5):
        studio.app.act(view)
        shots.append(studio.still())
    save_picture(_side_by_side(shots, _MIDDLE_OF_THE_BOARD, 400), folder / "views.jpg")

    screen = _show(studio, 150)
    save_picture(studio.still(), folder / "late-game.jpg")
    _close_up(studio, _show(studio, 45), folder)

    _coach(studio, folder)

    school = PaperGame(9)
    bots = (PaperBot("medium", seed=3), PaperBot("hard", seed=3))
    for _ in range(50):
        school.play(bots[school.current].choose(school))
    studio.app.play(SavedGame(school, {}))
    studio.app.act(Action.INSPECT)
    save_picture(studio.still(), folder / "school.jpg")


def _close_up(studio: Studio, screen: "GameScreen", folder: Path) -> None:
    """Picture a rival's feature that the tile can block, a city if there is one."""
    from hyperburg.gui.widgets.actions import Action

    interaction = screen.interaction
    held = [facts.feature for holdings in interaction.holdings for facts in holdings]
    blockable = [feature for feature in held if interaction.row_for(feature).can_block]
    interaction.open_feature(max(blockable, key=lambda each: (each.terrain == "city", each.size)))
    studio.still()
    assert interaction.hand
    for _ in interaction.hand.openings:
        studio.app.act(Action.NEXT)
        studio.tick()
        if screen.layer.card and screen.layer.card.odds and not screen.layer.card.lines:
            break
    save_picture(studio.still(), folder / "close-up.jpg")


def _game_against_the_squire(level: str) -> TileGame:
    """Return a finished game in which a bot of some level has made a person's moves."""
    game = TileGame(2, 60, 12)
    bots = (TileBot(level, seed=1), TileBot("casual", seed=1))
    game.reseat([Seat("Red"), Seat("Squire", "casual")])
    while not game.over:
        game.play(bots[game.current].choose(game))
    return game


def _coach(studio: Studio, folder: Path) -> None:
    """Save the screenshots of the result page, and of the coach on the costliest move."""
    from hyperburg.gui.screens.tile_game.game_screen import GameScreen

    studio.app.play(SavedGame(_game_against_the_squire("steady"), {}))
    save_picture(studio.still(), folder / "result.jpg")
    studio.app.close_dialog()
    studio.app.play(SavedGame(_game_against_the_squire("easy"), {}))
    screen = studio.app.screen
    assert isinstance(screen, GameScreen) and screen.coaching
    studio.still()
    studio.app.close_dialog()
    coach = screen.coaching.coach
    coach.start()
    while coach.running:
        coach.advance(1)
        sleep(0.1)
    coach.show(coach.highlights[0].costliest[0].turn)
    save_picture(studio.still(), folder / "coach.jpg")


def _puzzle(studio: Studio, folder: Path) -> None:
    """Save the screenshot of a puzzle on cubes."""
    from hyperburg.play.puzzles.book import book

    on_cubes = [place for place, puzzle in enumerate(book()) if puzzle.world == "classic"]
    studio.app.show_puzzle(on_cubes[4])
    save_picture(studio.still(), folder / "puzzle.jpg")


def _animation(studio: Studio, path: Path) -> None:
    """Film three moves made with the mouse, and save them as a GIF."""
    screen = _show(studio, 24)
    for _ in range(3):
        assert screen.hand
        row = "free" if screen.hand.free.features else "held 0"
        studio.sweep_to(frame.controls[row].middle)
        studio.click()
        studio.record(0.8)
        spaces = screen.view.locator.in_sight(list(screen.hand.openings))
        studio.sweep_to(next(iter(spaces.values())))
        studio.record(0.6)
        studio.click()
        studio.record(0.8)
        balls = screen.layer.signs.balls
        studio.sweep_to(balls[0].point if balls else frame.controls["end move"].middle)
        studio.record(0.5)
        studio.click()
        studio.record(1.6)
    film = [shot.resize((800, 500), Image.Resampling.LANCZOS) for shot in studio.film]
    # One palette for all frames: then what does not change is not stored again.
    sample = Image.new("RGB", (800, 500 * len(film[::12])))
    for number, shot in enumerate(film[::12]):
        sample.paste(shot, (0, 500 * number))
    palette = sample.quantize(200, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in film)
    first.save(path, save_all=True, append_images=rest, duration=80, loop=0, optimize=True)


def make(folder: Path) -> None:
    """Save all the pictures of the window into a folder."""
    studio = Studio()
    _stills(studio, folder)
    _puzzle(studio, folder)
    _animation(studio, folder / "play.gif")
    studio.window.close()
