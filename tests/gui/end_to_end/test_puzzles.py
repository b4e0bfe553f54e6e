from hyperburg.play.puzzles.attempt import PuzzleRemark
from hyperburg.play.puzzles.book import book
from hyperburg.storage.results_store import Results


def side_that_leads_to(screen, cell):
    """Return the middle of one of a cell's sides on which a click would put the tile there."""
    sides = (screen.view.locator.face_point(cell, face) for face in range(6))
    return next(point for point in sides if screen.layer.target_at(point).cell == cell)


def test_puzzles_are_solved_by_mouse_and_by_keys_and_leave_no_saved_game(player, home):
    player.window.native.set_size(1024, 640)
    player.start()
    player.click("puzzles")
    player.click("worlds: all")
    player.click("puzzle 1")
    screen = player.screen
    player.click(side_that_leads_to(screen, screen.mode.attempt.answer.move.at))
    player.click("end move")
    assert screen.mode.attempt.solved

    player.press("Return")  # The second is solved only with a chip.
    attempt = player.screen.mode.attempt
    player.press("h", "h", "Tab", "Return", "space")
    assert attempt.remark is PuzzleRemark.FAULT and not player.screen.hand.down
    player.press("Return")
    claims = [claim.move for claim in player.screen.hand.claims]
    player.press(*["Tab"] * (claims.index(attempt.answer.move) + 1), "Return")
    assert attempt.solved

    assert Results().solved == {puzzle.id for puzzle in book()[:2]}
    assert player.screen.save() and not list(home.rglob("*.hyperburg"))
