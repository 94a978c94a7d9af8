"""Positions and moves, against the literal games."""

import pickle
import random
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from itertools import islice, product
from pathlib import Path
from typing import Any

import literal
import numpy as np
import pytest

import foregone

HEAP_GAMES = ["kayles", "dawsons-chess", "logging", "officers", "grundy", "subtract:1,3,4"]
OPPOSITE = {"win": "loss", "loss": "win", "tie": "tie"}


def table_of(game: str) -> foregone.Table:
    try:
        return foregone.open(game)
    except foregone.MissingTableError:
        return foregone.build(game, max=100)


def word_for(margin: int) -> str:
    return "win" if margin > 0 else "loss" if margin < 0 else "tie"


def random_start(game: str, rng: random.Random) -> str:
    if game == "twofour":
        pairs = [rng.randint(0, 4) for _ in range(rng.randint(1, 6))]
        piles = pairs + [4 - balls for balls in pairs] + [2] * rng.randint(0, 3)
        return " ".join(map(str, rng.sample(piles, len(piles))))
    fraction = rng.choice(["", ".5", ".0625"]) if game == "logging" else ""
    return " ".join(f"{rng.randint(1, 25)}{fraction}" for _ in range(rng.randint(1, 4)))


@pytest.mark.parametrize("game", ["twofour", *HEAP_GAMES])
def test_complete_games_against_random_play_end_as_foretold(game: str) -> None:
    table, rng = table_of(game), random.Random(game)
    for _ in range(60):
        start = position = table.position(random_start(game, rng))
        # The table takes the side that does not lose. Only the last position, which needs no table, judges it.
        tables_turn = start.outcome != "loss"
        while not position.over:
            move = position.best_move() if tables_turn else rng.choice(list(position.moves()))
            assert move is not None
            position, tables_turn = position.after(move), not tables_turn
            assert position.outcome == OPPOSITE[move.outcome]
            assert table.position(str(position)) == position
        assert position.best_move() is None and list(position.moves()) == []
        if game == "twofour":
            assert (position.value if tables_turn else -position.value) >= abs(start.value), start
        else:
            assert not tables_turn, start


def test_twofour_moves_are_those_of_a_literal_search() -> None:
    table = foregone.open("twofour")
    kinds = [(0, 0), (1, 0), (2, 1), (2, -1), (3, 0), (4, 0)]
    for piles in product(kinds, repeat=4):
        if sum(balls for balls, _ in piles) != 2 * len(piles):
            continue
        position, margin = table.position(literal.pile_text(piles)), literal.margin(piles)
        assert (position.value, position.outcome) == (margin, word_for(margin))
        assert [(move.piles, move.value, position.after(move)) for move in position.moves()] == [
            ((source, target), -literal.margin(after), table.position(literal.pile_text(after)))
            for source, target, after in literal.pile_moves(piles)]


@pytest.mark.parametrize("game", HEAP_GAMES)
def test_heap_moves_are_those_of_a_literal_search(game: str) -> None:
    table = table_of(game)
    for heaps in product(range(1, 13), repeat=2):
        position = table.position(heaps)
        expected = sorted((number, pieces, literal.total(game, (*pieces, heaps[2 - number])))
                          for number in (1, 2) for pieces in literal.heap_moves(game, heaps[number - 1]))
        assert expected == sorted(
            (move.heap, tuple(sorted(map(int, move.pieces))), move.value) for move in position.moves())
        assert position.over == (not expected)
        assert position.outcome == ("win" if literal.total(game, heaps) else "loss")


def test_moves_are_lazy() -> None:
    moves = foregone.open("kayles").position([10**18]).moves()
    assert [sum(move.pieces) for move in islice(moves, 3)] == [10**18 - 1] * 3


def test_decimals_stay_exact() -> None:
    length = Decimal("999999999999999999.000000000000000000000000000000000001")
    position = foregone.open("logging").position([length])
    assert Decimal(str(position)) == length
    for move in islice(position.moves(), 20):
        assert sum(map(Fraction, move.pieces)) == Fraction(length)
    with pytest.raises(foregone.BadQueryError, match="float"):
        foregone.open("logging").position([2.1])  # type: ignore[list-item]


def test_a_move_is_taken_as_a_person_types_it() -> None:
    logs = foregone.open("logging").position("7 8 9.5")
    assert str(logs.after("3 1.25")) == "7 8 1.25 8.25"
    assert str(logs) == "7 8 9.5"
    piles = foregone.open("twofour").position("0 3 4 1 2")
    assert piles.after("3>1") == piles.after("3 1") != piles


@pytest.mark.parametrize("game, text, move", [
    ("twofour", "0 3 4 1 2", "1 3"), ("twofour", "0 4", "2 9"), ("logging", "3", "1 0.5"), ("kayles", "5", "1 1 1"),
    ("kayles", "5", ""), ("kayles", "5", "1 4\0 junk")])
def test_an_illegal_move_raises(game: str, text: str, move: str) -> None:
    position = foregone.open(game).position(text)
    with pytest.raises(foregone.BadQueryError):
        position.after(move)


def test_no_heaps_is_a_finished_game() -> None:
    position = foregone.open("kayles").position("")
    assert (position.over, position.outcome, position.analyze()["best"]) == (True, "loss", None)


def test_a_position_outlives_its_table_and_can_be_pickled() -> None:
    position = foregone.build("officers", max=50).position("20 30")
    assert position.value == literal.total("officers", (20, 30))
    assert {position: "found"}[pickle.loads(pickle.dumps(position))] == "found"


def test_a_pickled_position_finds_a_table_that_has_moved(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    foregone.build("officers", max=50).save(tmp_path / "old")
    pickles = [pickle.dumps(foregone.open(game, tmp_path / "old").position("20 30")) for game in ("officers", None)]
    (tmp_path / "old").rename(tmp_path / "officers.fgt")
    with pytest.raises(foregone.MissingTableError, match="/old"):
        pickle.loads(pickles[0])
    monkeypatch.setenv("FOREGONE_TABLES", str(tmp_path))
    assert [pickle.loads(each).value for each in pickles] == [literal.total("officers", (20, 30))] * 2


def test_positions_are_equal_if_their_games_are() -> None:
    kayles = {foregone.open(name).position("3 4") for name in ("kayles", "0.77", ".770", "Kayles")}
    assert len(kayles) == 1
    assert foregone.open("logging").position("3") != foregone.open("4.4").position("3")  # only a log has 1.5 + 1.5


def test_a_position_gives_its_piles_or_heaps() -> None:
    piles = foregone.open("twofour").position("0 4 2m 2o 2m")
    assert (piles.piles, piles.heaps) == ((0, 4, 2, 2, 2), None)
    assert piles.owners == (None, None, "mover", "opponent", "mover")
    logs = foregone.open("logging").position("8.25 3^200")
    assert (logs.heaps, logs.piles, logs.owners) == ((Decimal("8.25"),) + (Decimal(3),) * 200, None, None)
    with pytest.raises(foregone.ResourceError, match="too many"):
        foregone.open("logging").position("3^1000000000000").heaps


def test_a_move_may_be_given_as_its_numbers() -> None:
    for position in foregone.open("twofour").position("0 3 4 1 2"), foregone.open("logging").position("7 3.5"):
        for move in position.moves():
            numbers: Any = move.piles or (move.heap, *move.pieces)
            assert position.after(numbers) == position.after(move)


@pytest.mark.parametrize("text, heaps", [("2,5", (2, 5)), (b"1 250;3", (1, 250, 3)), (["1,234"], (1, 234))])
def test_a_doubtful_number_gives_a_warning(text: Any, heaps: Any) -> None:
    with pytest.warns(foregone.InputWarning, match="was read as 2 numbers") as warnings:
        assert foregone.open("logging").position(text).heaps == heaps
    assert warnings[0].filename == __file__


@pytest.mark.parametrize("text", [b"3", bytearray(b"3"), memoryview(b"3"), np.array([3], "u1")])
def test_bytes_are_text_and_an_array_is_numbers(text: Any) -> None:
    assert foregone.open("logging").position(text).heaps == (Decimal(3),)


@pytest.mark.parametrize("lengths", [
    [Decimal("1e999999999")], [Decimal("1e-999999999")], [Decimal("NaN")], [10**5000], [-10**5000], [np.array(2.5)],
    np.array(2.5), 10**5000, "\ud800"], ids=lambda _: "")
def test_a_wrong_length_is_a_bad_query(lengths: Any) -> None:
    with pytest.raises(foregone.BadQueryError):
        foregone.open("logging").position(lengths)


def test_the_example_bot_plays_to_the_end() -> None:
    bot = Path(__file__).parents[2] / "examples/bot.py"
    assert subprocess.check_output([sys.executable, bot, "logging", "3"], text=True) == (
        "player 1: cut log 1 (3) into 1.5 and 1.5\nplayer 1 wins\n")
