"""The miner, from self-play to a line in a book."""

import mine_puzzles
from mining.book_plan import PLAN, fill_book
from mining.rating import MOST_SOLVING

from hyperburg.play.puzzles.book import book, read_book
from hyperburg.play.puzzles.goals import legal_moves


def test_it_finds_puzzles_and_fills_an_empty_book_with_them(tmp_path, capsys):
    finds = tmp_path / "finds.txt"
    new = tmp_path / "book.txt"
    mine_puzzles.main(["find", "squares", "--games", "2"])
    finds.write_text(capsys.readouterr().out)
    new.touch()
    mine_puzzles.main(["fill", str(finds), "--book", str(new)])
    assert "Nothing was found for: easy classic" in capsys.readouterr().out
    assert len(read_book(new)) == 2  # One from each game.
    for puzzle in read_book(new):
        game, goal = puzzle.game_and_goal()
        moves = list(legal_moves(game.position, game.tile))
        solving = sum(goal.is_met(game.position, move) for move in moves)
        assert 0 < solving <= MOST_SOLVING * len(moves)


def test_the_book_fills_the_plan_and_filling_it_again_changes_nothing():
    assert len(book()) == len(PLAN)
    assert fill_book(book(), []) == (list(book()), [])
