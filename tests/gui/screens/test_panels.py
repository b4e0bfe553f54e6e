"""Panels and dialogs by themselves, with no window and no application."""

from hyperburg.gui.screens.tile_game.move_panel import MovePanel
from hyperburg.gui.screens.tile_game.visits import Visits
from support.flat_view import FlatView
from support.games import knotted_game, staged_game
from support.school import PARTED

from hyperburg import Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.core.school.game import PaperGame
from hyperburg.gui.screens.menus.new_game import SEATS
from hyperburg.gui.screens.menus.table_options import TableOptions
from hyperburg.gui.screens.record_line import RecordLine
from hyperburg.gui.screens.school.side_panel import SidePanel
from hyperburg.gui.screens.tile_game.move_steps import MoveSteps
from hyperburg.gui.screens.tile_game.result_panel import ResultPanel
from hyperburg.gui.screens.tile_game.scoreboard import Scoreboard
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.sound import Sound
from hyperburg.play.interaction import Interaction, Target
from hyperburg.play.school_interaction import SchoolInteraction


def show_column(bench, panel):
    """Returns a list that holds what the panel's rows were pointed at for, in the latest pass."""
    pointed = []
    bench.show(lambda _: pointed.clear(), lambda area: panel.draw(area.cut_left(500)[0], pointed))
    return pointed


def move_panel(host, interaction):
    view = FlatView()
    steps = MoveSteps(host, interaction, view)
    return MovePanel(host, interaction, steps, Visits(interaction, view), view.tile_in_hand)


def test_the_move_panel_puts_the_tile_down_and_claims(bench, host, table_for):
    game = TileGame(seed=1)
    game.deal(Tile.parse("PPPCPP/P"))
    interaction = Interaction(table_for(game))
    pointed, best = (
        show_column(bench, move_panel(host, interaction)),
        interaction.hand.choices.ranked[0],
    )
    bench.point_at("choice 0")
    assert pointed == [Target((0, 1, 0), best)]
    bench.click("choice 0")
    assert (interaction.hand.down.at, game.turn, host.sounds) == ((0, 1, 0), 0, [Sound.PLACE])
    bench.click("rotate")
    assert host.pressed == [Action.ROTATE]
    bench.click("claim 1")
    assert game.scores == (4, 0) and interaction.hand.down is None


def test_the_move_panel_asks_before_a_pass(bench, host, table_for):
    game = TileGame(seed=1)
    show_column(bench, move_panel(host, Interaction(table_for(game))))
    bench.click("pass")
    assert game.turn == 0
    bench.show(host.dialogs[0].draw)
    bench.click("agree")
    assert game.history == (None,) and not host.dialogs


def test_the_scoreboard_points_out_pins_and_goes_to_a_held_feature(bench, table_for):
    interaction = Interaction(table_for(staged_game(("RRPPPP/R", (1, 0, 0), "+x"))))
    view, (road,) = FlatView(), interaction.position.held()
    panel = Scoreboard(interaction, Visits(interaction, view))
    panel.refresh()
    pointed = []
    bench.show(lambda _: pointed.clear(), lambda area: panel.draw(area, (0, 0), pointed))
    bench.point_at("player 1")
    assert pointed == [Target(player=1)]
    bench.click("held 0.0")
    assert pointed == [Target(feature=road)] and interaction.pinned is road
    assert [sorted(cells) for cells in view.trips] == [[(0, 0, 0), (1, 0, 0)]]
    bench.click("held 0.0")
    assert interaction.pinned is None


def test_the_result_leads_on(bench, host, table_for):
    interaction = Interaction(table_for(knotted_game(20, moves=20)))
    visits = Visits(interaction, FlatView())
    show_column(
        bench,
        ResultPanel(
            interaction, visits, host.show_menu, host.quit, RecordLine(host, interaction.table)
        ),
    )
    for control in ("final 0", "main menu", "rematch", "review"):
        bench.click(control)
    assert interaction.pinned.chips and host.went_to == ["menu", "the end"]
    assert interaction.table.review.length == 20


def test_the_school_games_panel_finishes_a_settled_game(bench, host, table_for):
    game = PaperGame(5)
    interaction = SchoolInteraction(table_for(game), {})
    for square in PARTED:
        interaction.fill(square)
    interaction.follow()
    bench.show(SidePanel(interaction, interaction.finish, host.show_menu, host.quit).draw)
    bench.click("finish")
    assert game.over and "rematch" in bench.controls


def test_options_change_the_table_and_its_review(bench, host, table_for):
    table = table_for(knotted_game(22))
    table.start_review()
    bench.show(TableOptions(host, table, SEATS).draw)
    bench.click("finish early")
    assert table.game.moves == table.review.game.moves == 24
