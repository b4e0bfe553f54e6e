"""Panels and dialogs by themselves, with no window and no application."""

from support.games import knotted_game
from support.school import PARTED

from hyperburg.core.school.game import PaperGame
from hyperburg.gui.screens.menus.table_options import TableOptions
from hyperburg.gui.screens.school.side_panel import SidePanel
from hyperburg.play.school_interaction import SchoolInteraction


def test_the_points_lead_to_each_feature_and_back_to_the_result(bench, host, flat_screen):
    screen = flat_screen(knotted_game(20, moves=20))
    bench.click(f"final {len(screen.points.lines) - 1}")
    bench.click("result")
    assert screen.view.camera.trips and len(host.dialogs) == 1


def test_the_school_games_panel_finishes_a_settled_game(bench, host, table_for):
    game = PaperGame(5)
    interaction = SchoolInteraction(table_for(game), {})
    for square in PARTED:
        interaction.fill(square)
    interaction.follow()
    bench.show(SidePanel(interaction, interaction.finish, host.quit).draw)
    bench.click("finish")
    assert game.over and "result" in bench.controls


def test_options_change_the_table_and_its_review(bench, host, table_for):
    table = table_for(knotted_game(22))
    table.start_review()
    bench.show(TableOptions(host, table).draw)
    bench.click("finish early")
    assert table.game.moves == table.review.game.moves == 24
