"""Opening a table, and probing it with numbers and arrays."""

import doctest
import json
import pickle
import re
import subprocess
import sys
from collections.abc import Callable
from decimal import Decimal
from itertools import combinations_with_replacement
from pathlib import Path
from typing import Any

import literal
import numpy as np
import pytest

import foregone

SOURCE = Path(__file__).parents[2]
KINDS = [(0, 0), (1, 0), (3, 0), (4, 0), (2, 1), (2, -1)]  # in the order of the six counts
POSITIONS = [piles for piles in combinations_with_replacement(KINDS, 6) if sum(balls for balls, _ in piles) == 12]
COUNTS = [[piles.count(kind) for kind in KINDS] for piles in POSITIONS]


def test_values_are_those_of_a_literal_search() -> None:
    table, expected = foregone.open("kayles"), [literal.grundy("kayles", heap) for heap in range(400)]
    assert [table.grundy(heap) for heap in range(400)] == table.grundy(range(400)) == expected
    assert table.grundy(np.int16(27)) == expected[27]
    # Kayles has the period 12 from heap 71 on.
    assert [table.grundy(heap) for heap in (10**10, 10**18)] == [expected[120 + 4]] * 2


@pytest.mark.parametrize("dtype", ["i1", "u1", "i4", "u4", "i8", "u8", ">i8"])
def test_an_array_of_any_layout_gives_an_array_of_its_shape(dtype: str) -> None:
    heaps = np.arange(120, dtype=dtype).reshape(10, 12).T[::2]
    assert foregone.open("logging").grundy(heaps).tolist() == [
        [literal.grundy("logging", heap) for heap in row] for row in heaps.tolist()]


def test_margins_are_those_of_a_literal_search() -> None:
    table, expected = foregone.open("twofour"), [literal.margin(piles) for piles in POSITIONS]
    assert [table.margin(tuple(row)) for row in COUNTS] == table.margin(COUNTS) == expected
    assert [table.margin(row) for row in np.array(COUNTS)] == expected
    assert table.margin(np.asfortranarray(COUNTS)).tolist() == expected
    assert table.margin(np.empty((0, 6), int)).shape == (0,)
    arrays: list[Any] = [np.array(row) for row in COUNTS]
    assert table.margin(tuple(tuple(row) for row in COUNTS)) == table.margin(arrays) == expected
    assert table.margin([]) == []


@pytest.mark.parametrize("number, says", [
    (-1, "negative"), (-2**64 + 5, "negative"), (10**18 + 1, "10\\^18"), (2**64 + 5, "10\\^18"), (2.5, "whole"),
    (3.0, "whole"), (Decimal("2.5"), "whole"), ("3", "whole"), (np.float32(3), "whole"),
    (np.array([1, -1]), "negative"), (np.array([1, -1], "i1"), "negative"), (np.array([2.5]), "integers"),
    (np.array([5, 2**63], "u8"), "index 1"), (np.array([2**64 + 5]), "integers"), ([1, -1], "negative"),
    (np.array(2.5), "whole"), (b"3", "whole"), (bytearray(b"3"), "whole")])
def test_a_number_never_wraps_or_rounds(number: Any, says: str) -> None:
    with pytest.raises(foregone.BadQueryError, match=says):
        foregone.open("logging").grundy(number)


@pytest.mark.parametrize("counts", [
    (1, 0, 0, 1, 0), (1, 0, 0, 1, 0, 0, 0), (1, 0, 0, 1, 0, -1), (1, 0, 0, 1, 0, 2**64), (1, 0, 0, 1, 0, 0.5),
    (1, 0, 0, 0, 0, 0), 7, bytes([1, 0, 0, 1, 0, 0]), np.zeros((3, 4), int), np.array([[1, 0, 0, 1, 0, -1]])])
def test_wrong_counts_raise(counts: Any) -> None:
    with pytest.raises(foregone.BadQueryError):
        foregone.open("twofour").margin(counts)


def test_each_failure_has_its_exception(tmp_path: Path) -> None:
    (tmp_path / "junk").write_bytes(b"no table" * 100)
    with pytest.raises(foregone.BadQueryError, match="chess960"):
        foregone.open("chess960")
    with pytest.raises(foregone.BadQueryError, match="another game"):
        foregone.open("twofour").grundy(3)
    with pytest.raises(foregone.MissingTableError):
        foregone.open("0.454", tmp_path / "absent")
    with pytest.raises(foregone.DamagedTableError):
        foregone.open("kayles", tmp_path / "junk")
    with pytest.raises(foregone.OutOfRangeError):
        foregone.build("officers", max=50).grundy(51)
    with pytest.raises(foregone.ResourceError):
        foregone.build("officers", max=50).save(tmp_path / "junk" / "below")


def test_advice_is_a_call_that_the_package_has(tmp_path: Path) -> None:
    failures: list[tuple[Callable[[], object], str]] = [
        (lambda: foregone.open("0.454"), 'foregone.build("0.454").save(FILE)'),
        (lambda: foregone.open(path=tmp_path / "absent"), "foregone.build(GAME).save(FILE)"),
        (lambda: foregone.build("officers", max=50).grundy(51), 'foregone.build("0.6", max=51).save(FILE)'),
        (lambda: foregone.open("nim"), "foregone.build")]
    for call, advice in failures:
        with pytest.raises(foregone.Error, match=re.escape(advice)) as raised:
            call()
        assert "foregone-gen" not in str(raised.value)


def test_a_long_set_is_abbreviated() -> None:
    name = "subtract:" + ",".join(str(move) for move in range(100, 10**6, 100))
    table = foregone.build(name, max=200)
    assert len(repr(table)) < 200 and len(repr(table.position([100]))) < 200
    with pytest.raises(foregone.MissingTableError, match=r"build\(GAME\)"):
        foregone.open(name)


@pytest.mark.parametrize("kind", [bytes, bytearray, memoryview])
def test_a_table_opens_from_its_bytes(kind: Any) -> None:
    source = bytearray(bytes(foregone.build("officers", max=50)))
    tables = [foregone.open(game, data=kind(source)) for game in ("officers", None)]
    source[:] = bytes(len(source))
    for table in *tables, pickle.loads(pickle.dumps(tables[1])):
        assert table.grundy(range(51)) == [literal.grundy("officers", heap) for heap in range(51)]
    with pytest.raises(foregone.DamagedTableError):
        foregone.open(data=kind(source))


def test_a_batch_is_answered() -> None:
    table = foregone.open("logging")
    assert table.solve("1\n2 3 4\n") == "Alice\n"
    assert table.solve((SOURCE / "examples/logging.txt").read_text().encode("utf-16")) == "Alice\nAlice\nBob\n"
    with pytest.raises(foregone.BadQueryError, match="line 2"):
        table.solve("1\n2 3 x\n")
    with pytest.warns(foregone.InputWarning):
        table.solve("3\n3 5 5\n1 1 1\n1 4\n")


def test_info_is_the_programs(tmp_path: Path) -> None:
    path = tmp_path / "table"
    subprocess.run(["foregone-gen", "build", "0.07", "-o", path], check=True, capture_output=True)
    expected = json.loads(subprocess.check_output(["foregone", "info", "0.07", "--table", path, "--json"]))
    assert foregone.open("dawsons-kayles", path).info == foregone.open(path=path).info == expected
    assert expected["period"] == 34


def test_numpy_is_optional() -> None:
    script = "import sys; sys.modules['numpy'] = None; import foregone; print(foregone.open('kayles').grundy([3]))"
    assert subprocess.check_output([sys.executable, "-c", script]) == b"[3]\n"


def test_the_manual_prints_what_it_shows(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    page = re.sub("```.*", "", (SOURCE / "docs/python.md").read_text()) + str(foregone.__doc__)
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(page, {}, "manual", None, 0))
    assert tried > 0 and failed == 0
