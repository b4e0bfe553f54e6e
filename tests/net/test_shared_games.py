"""Shared games played by messages: the log, the tiles, the files and the ways to go on."""

import copy
import json
import random
import shutil
import stat
import sys
from collections import Counter
from contextlib import suppress
from itertools import islice

import pytest
from support import plain_shared
from support.friends import Friend, NoBotProcess, new_table, play, start_by_messages
from support.friends_window import start_at_the_windows_home

import hyperburg
from hyperburg.cli import main
from hyperburg.core.errors import IllegalMoveError, RecordError
from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.reading import parse_saved_game
from hyperburg.core.rules import RULE_SETS
from hyperburg.net.inbox import ForGame
from hyperburg.net.keys import Keys, verify
from hyperburg.net.letters import Letter, write_letter
from hyperburg.net.plans import plan_continuation, plan_new_game, plan_rematch
from hyperburg.net.received import read_any_file
from hyperburg.net.shared_game import open_game, run_all
from hyperburg.net.shared_table import open_table
from hyperburg.play.achievements import Achievements, tallies_against_friends
from hyperburg.play.session import Play, TakeBack
from hyperburg.storage.latest import LatestGame
from hyperburg.storage.library import Library
from hyperburg.storage.progress import world_played
from hyperburg.storage.results_store import Results


@pytest.fixture
def pair(tmp_path):
    """Ann and Ben, four moves into a game. It is Ann's turn."""
    everyone = new_table(tmp_path)
    play(everyone, 4)
    return everyone


def file_of(friend):
    return json.loads(friend.game.path.read_bytes())


def forged(friend, turn=None, link=None):
    """Return a message with the next turn, as `friend` would sign it with these parts."""
    game = friend.game
    link = link or game.keys.link(game.log.links_used(game.me) + 2)
    entry = (turn or {"pass": True}) | {"link": link}
    signed_hash = plain_shared.h(
        "turn", game.log.hash_after(game.saved_turns), plain_shared.text_of(entry)
    )
    turns = [game.keys.signed(entry, signed_hash)]
    return write_letter(Letter(game.log.start.offer.id, first=game.saved_turns, turns=turns))


@pytest.mark.parametrize("rules", [*RULE_SETS, "school"])
def test_every_world_is_played_alike_on_both_computers(tmp_path, rules):
    ann, ben = everyone = new_table(tmp_path, rules, 5 if rules == "school" else 20)
    play(everyone)
    assert ann.table.game.history == ben.table.game.history == hyperburg.load(ben.game.path).history
    assert file_of(ann)["turns"] == file_of(ben)["turns"]


def test_the_plain_checker_agrees_on_a_game_with_a_bot_and_a_new_start(tmp_path):
    ann, ben, _ = everyone = new_table(tmp_path, "squares", friends=3, bots=["easy"])
    play(everyone, 8)
    tile = ann.table.game.tile
    start_by_messages(ann, [ben], plan_continuation(ann.game, without=2))
    assert ann.table.game.tile == tile
    play([ann, ben])
    seeds = plain_shared.seeds_of(file_of(ben))
    assert seeds == ann.game.log.seeds
    plain_shared.check_tiles(file_of(ben), seeds, tmp_path)


def test_the_frozen_game_still_opens(pytestconfig, tmp_path, capsys):
    path = pytestconfig.rootpath / "tests" / "frozen" / "v2-shared.hyperburg"
    file = json.loads(path.read_bytes())
    plain_shared.check_tiles(file, plain_shared.seeds_of(file), tmp_path)
    assert main(["score", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["scores"] == [12, 2, 6, 15]


def test_shared_dealing_gives_each_tile_its_odds():
    tiles = RULE_SETS["squares"].tiles
    chains = [Keys(secret) for secret in ("a", "b")]
    pool = "pool"
    drawn = Counter()
    for turn in range(10_000):
        keys = chains[turn % 2]
        seed = plain_shared.seed_of(pool, keys.link(turn // 2 * 2 + 1))
        pool = plain_shared.h("stir", pool, keys.link(turn // 2 * 2 + 2))
        drawn[tiles.draw(seed, turn, 0)] += 1
    seeded = Counter(tiles.draw(1, turn, 0) for turn in range(10_000))
    chi_square = sum((drawn[t] - seeded[t]) ** 2 / (drawn[t] + seeded[t]) for t in drawn | seeded)
    assert chi_square < 2 * len(seeded)


def test_nobody_knows_a_friends_tile_and_a_bot_runs_at_the_next_persons(tmp_path):
    ann, ben = everyone = new_table(tmp_path, bots=["easy"])
    assert ann.table.game.tile and not ben.table.game.tile
    play(everyone, 2)
    assert ann.table.bots.to_move and not ben.table.game.tile


def test_reopening_never_deals_another_tile(pair):
    ann, ben = pair
    tile = ann.table.game.tile
    ann.leave()
    ann.receive(ben.message())
    assert ann.table.game.tile == tile and ann.table.game.names == ("Ann", "Ben")


def test_a_shared_game_can_only_be_played_on(pair):
    ann, ben = pair
    assert not (ann.table.history.can_undo or ann.table.allows_help)
    with pytest.raises(IllegalMoveError):
        ann.table.session.submit_now(TakeBack(1))
    with pytest.raises(IllegalMoveError):
        ben.table.session.submit_now(Play(None))


def test_several_people_share_a_computer(tmp_path):
    ann = Friend(tmp_path, "Ann", "Al")
    ben = Friend(tmp_path, "Ben", "Bo")
    start_by_messages(ann, [ben], plan_new_game(Setup("classic", 4, 20), ann.names))
    play([ann, ben])
    assert (ann.table.session.people, ben.table.session.people) == ([0, 1], [2, 3])


def test_a_dishonest_friend_changes_nothing(pair):
    ann, ben = pair
    game = ann.table.game
    chosen = game.copy()
    fitting = filter(game.position.field.has_room_for, game.position.rules.tiles.stream(1, 0))
    chosen.deal(next(tile for tile in fitting if not is_in_hand(game, tile)))
    move = chosen.placements()[0]
    replayed = Letter(ann.game.log.start.offer.id, first=4, turns=[ann.game.log.turns[2]])
    before = ben.game.path.read_bytes()
    for message in (
        forged(ben),  # Out of turn.
        forged(ann, {"tile": str(move.tile), "at": list(move.at)}),  # A tile of her choice.
        forged(ann, link=ann.game.keys.link(9)),  # Another link, for another tile.
        forged(ann, {"tile": str(game.tile), "at": [50, 50, 50]}),
        forged(ann, {"pass": True, "tile": " " * 5000}),
        write_letter(replayed),
    ):
        with pytest.raises(RecordError):
            ben.receive(message)
    assert ben.game.path.read_bytes() == before
    play(pair)


def is_in_hand(game, tile):
    """Return whether a tile is the one in hand, in any rotation."""
    orientations = game.position.rules.tiles.orientations
    return orientations(tile) is orientations(game.tile)


def test_a_restored_backup_forks_the_game_which_then_goes_on_from_the_common_move(pair, tmp_path):
    ann, ben = pair
    earlier = ben.message()
    shutil.copytree(ann.home, tmp_path / "backup", ignore=shutil.ignore_patterns("locks"))
    tile = ann.table.game.tile
    play(pair, 1)
    ann.leave()
    shutil.copytree(tmp_path / "backup", ann.home, dirs_exist_ok=True)
    ann.receive(earlier)
    with ann.at_home():
        ann.table.session.submit_now(Play(None))
    ben.receive(ann.message())
    ann.receive(ben.message())
    assert ann.game.membership.fork == ben.game.membership.fork == 4
    assert [hyperburg.load(kept).turn for kept in ben.home.glob("friends/*.hyperburg")] == [5]
    start_by_messages(ben, [ann], plan_continuation(ben.game))
    assert (ann.table.game.turn, ann.table.game.tile) == (4, tile)
    play(pair)
    assert len(list(ann.home.glob("games/*"))) == 1


def test_a_friend_who_has_lost_the_key_is_seated_again_by_name(pair):
    ann, ben = pair
    path = ben.game.path
    ben.leave()
    shutil.rmtree(ben.home / "friends")
    with ben.at_home():
        assert isinstance(read_any_file(path), SavedGame)
    start_by_messages(ann, [ben], plan_continuation(ann.game))
    play(pair)
    assert ben.table.session.people == [1] and ben.game.path == path


def test_a_move_that_cannot_be_saved_is_not_sent(pair):
    ann, _ = pair
    message = ann.message()
    ann.game.path.rename(ann.home / "aside")
    ann.game.path.mkdir()
    ann.move()
    assert ann.shared.warning and ann.message() == message
    ann.game.path.rmdir()
    with ann.at_home():
        ann.shared.advance(2, 0)
    assert not ann.shared.warning and ann.message() != message


def test_only_one_window_plays_a_shared_game(pair):
    ann, _ = pair
    membership = ann.game.membership
    with ann.at_home(), pytest.raises(RecordError):
        run_all(open_game(membership))
    ann.leave()
    ann.sit_down(open_game(membership))


def test_a_game_opens_a_move_at_a_time_and_is_released_if_that_is_cancelled(pair):
    ann, ben = pair
    membership = ann.game.membership
    ann.leave()
    with ann.at_home():
        steps = open_table(open_game(membership), [], NoBotProcess())
        shares = list(islice(steps, 8))
        steps.close()
    assert shares == sorted(shares) and 0.5 < shares[-1] < 1
    ann.receive(ben.message())
    assert ann.table.game.turn == 4


def test_a_sent_file_holds_no_secret_and_merges_into_its_game(pair, tmp_path):
    ann, ben = pair
    ann.move()
    sent = shutil.copy(ann.game.path, tmp_path / "sent.hyperburg")
    secrets = ann.game.membership.secret, ann.game.keys.link(ann.game.log.links_used(0) + 1)
    assert not any(secret in sent.read_text() for secret in secrets)
    with ben.at_home():
        news = read_any_file(sent)
        assert isinstance(news, ForGame)
        news.merge_into(ben.game)
    assert ben.game.saved_turns == 5 and len(list(ben.home.glob("games/*"))) == 1
    stranger = read_any_file(sent)
    assert isinstance(stranger, SavedGame) and stranger.game.tile and not stranger.source


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_only_the_user_can_read_the_secrets(pair):
    for path in (pair[0].home / "friends", *pair[0].home.glob("friends/*")):
        assert not path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)


def test_load_gives_an_ordinary_game_and_save_spares_the_shared_one(pair, tmp_path):
    path = pair[0].game.path
    game = hyperburg.load(path)
    assert game.seed != hyperburg.load(path).seed
    game.play(game.placements()[0])
    with pytest.raises(RecordError):
        hyperburg.save(game, path)
    hyperburg.save(game, tmp_path / "copy")
    assert json.loads((tmp_path / "copy").read_bytes())["version"] == 1


def places_in(value):
    """Yield each container in a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


def test_any_change_to_a_file_is_refused(pair):
    file = file_of(pair[0])
    del file["window"]
    rng = random.Random(1)
    values = [None, True, 1.5, -1, 10**30, "", "0" * 32, "\ud800", [], [[]], {}, {"a": 1}]
    for index, _ in enumerate(places_in(file)):
        for value in rng.sample(values, 4):
            changed = copy.deepcopy(file)
            container, key = list(places_in(changed))[index]
            original = container[key]
            container[key] = value
            with suppress(RecordError):
                game, _ = parse_saved_game(changed, verify=verify)
                assert value == original or game.turn == 0, key


def test_the_record_counts_one_result_against_the_friend_and_not_the_friends_score(tmp_path):
    ann = Friend(tmp_path, "Ann")
    ben = Friend(tmp_path, "Ben")
    with ben.at_home():
        ben.results = Results(print)
    start_by_messages(ann, [ben], plan_new_game(Setup("classic", 2, 20), ann.names))
    play([ann, ben], 6)
    start_by_messages(ann, [ben], plan_continuation(ann.game, turns=5))
    play([ann, ben])
    start_by_messages(ben, [ann], plan_rematch(ben.game))
    assert ann.table.game.names == ("Ben", "Ann") and ann.table.game.position.colors == (1, 0)
    play([ann, ben])
    with ben.at_home():
        results = Results(print).by_id.values()
        [(name, outcomes)] = tallies_against_friends(results)
    assert (name, outcomes.total()) == ("Ann", 2)
    record = Achievements("classic", results)
    assert {best.result.seats[best.player].name for best in record.best_scores()} == {"Ben"}
    assert record.total == outcomes and not record.beaten
    assert sorted(result.marks for result in results) == [(), ("take-back",)]


def test_a_finished_game_stays_under_continue_until_it_is_dismissed(pair):
    _, ben = pair
    play(pair)
    with ben.at_home():
        assert LatestGame(Library()).found
        ben.shared.dismiss()
        ben.catch_up()
        assert not LatestGame(Library()).found


def test_the_world_of_an_unfinished_shared_game_is_read_from_its_file(home, tmp_path):
    for friend in start_at_the_windows_home(home, tmp_path, Setup("hexagons", 2, 20)):
        friend.leave()
    assert [world_played(game.path) for game in Library().games] == ["hexagons"]
