from itertools import pairwise

import pytest

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats.kind_lookup import TILE_GAMES
from hyperburg.core.seats import Seat
from hyperburg.play.reactions import LINES, QUIET_MOVES, Occasion, Reaction, Reactions
from hyperburg.text.reactions import reaction_text


def reactions_in(rules, players, seed, people=(0,)):
    """Play a game, and return each reaction with its turn, its move's scores and the totals."""
    game = TileGame(players, 120, 3, rules)
    game.reseat(Seat(f"P{n}", None if n in people else "casual") for n in range(players))
    bot = TileBot("casual", 1)
    reactions = Reactions(seed)
    said = []
    while not game.over:
        game.play(bot.choose(game))
        if reaction := reactions.after_move(game, people):
            scores = [award.score for award in game.position.steps[-1].awards]
            said.append((reaction, game.turn, scores, tuple(game.scores)))
    return said


@pytest.mark.parametrize(("rules", "players"), [("classic", 2), ("squares", 3), ("canyons", 2)])
def test_reactions_are_rare_true_and_never_repeated(rules, players):
    said = reactions_in(rules, players, seed=1)
    assert said
    assert all(later[1] - earlier[1] > QUIET_MOVES for earlier, later in pairwise(said))
    assert len({reaction for reaction, *_ in said}) == len(said)
    for (bot, occasion, _), turn, scores, totals in said:
        paid = {player for score in scores for player in score.players}
        mover = (turn - 1) % players
        assert bot != 0 and turn < 120
        if occasion is Occasion.PRAISE:
            assert paid == {0} == {mover}
        elif occasion is Occasion.SCORED:
            assert paid == {bot} == {mover} and totals[bot] - totals[0] < 15
        else:
            assert any({0, bot} <= set(score.players) for score in scores)


def test_reactions_follow_the_seed():
    assert reactions_in("squares", 2, 1) == reactions_in("squares", 2, 1)
    assert reactions_in("squares", 2, 1) != reactions_in("squares", 2, 2)


@pytest.mark.parametrize("people", [(), (0, 1)])
def test_nobody_reacts_unless_a_bot_plays_a_person(people):
    assert not reactions_in("squares", 2, 1, people)


def test_every_character_has_lines_of_its_own():
    reactions = [Reaction(1, occasion, line) for occasion in Occasion for line in range(LINES)]
    lines = [reaction_text(level, each) for level in TILE_GAMES.ladder for each in reactions]
    assert all(lines) and len(set(lines)) == len(lines)
