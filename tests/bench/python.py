"""Prints the Python rows of docs/benchmarks.md: PYTHONPATH=BUILD/site python3 tests/bench/python.py BUILD"""

import ctypes
import sys
import timeit
from statistics import median
from typing import Any

import numpy as np

import foregone

ROUNDS = 15
PROBES = 100_000
QUERIES = 1_000_000


def single(game: str, statement: str) -> str:
    times = timeit.repeat(statement, globals={"table": foregone.open(game)}, number=PROBES, repeat=ROUNDS)
    return f"{median(times) / PROBES * 1e9:.0f} ns"


def against_c(game: str, method: str, function: str, queries: Any) -> str:
    library, handle = ctypes.CDLL(f"{sys.argv[1]}/lib/libforegone.so.1"), ctypes.c_void_p()
    assert library.foregone_open(game.encode(), None, ctypes.byref(handle), None) == 0
    probe, probe_in_c = getattr(foregone.open(game), method), getattr(library, function)
    answers = np.zeros_like(probe(queries))
    arguments = handle, queries.ctypes, ctypes.c_size_t(len(queries)), answers.ctypes, None
    assert probe_in_c(*arguments) == 0 and (answers == probe(queries)).all()

    # The two take turns, so that both meet the same noise.
    rounds = [[timeit.timeit(call, number=1) for call in (lambda: probe(queries), lambda: probe_in_c(*arguments))]
              for _ in range(ROUNDS)]
    ours, theirs = (median(times) * 1000 for times in zip(*rounds))
    return f"{ours / theirs:.2f} x ({ours:.3g} ms against {theirs:.3g})"


class Wythoff:
    values = "grundy"
    max = (100, 100)

    def moves(self, state: tuple[int, int], move: Any) -> None:
        a, b = state
        for k in range(1, a + 1):
            move((a - k, b))
        for k in range(1, b + 1):
            move((a, b - k))
        for k in range(1, min(a, b) + 1):
            move((a - k, b - k))


def from_rules() -> str:
    rules = Wythoff()
    moves = sum(a + b + min(a, b) for a in range(rules.max[0] + 1) for b in range(rules.max[1] + 1))
    return f"{median(timeit.repeat(lambda: foregone.build(rules), number=1, repeat=ROUNDS)) / moves * 1e9:.0f} ns"


random = np.random.default_rng(1)
heaps = random.integers(0, 10**18, QUERIES)
zeros, ones, mine, theirs = random.integers(1, 5, (4, QUERIES))
counts = np.column_stack([zeros, ones, ones, zeros, mine, theirs])

rows = {
    "Python, one `grundy` and one `margin`":
        [single("logging", "table.grundy(10**18)"), single("twofour", "table.margin((1, 1, 1, 1, 0, 1))")],
    "Python, `build` of Wythoff's game from rules, for each move": [from_rules()],
    "Python, an array of 1 M for each, against the C batch call":
        [against_c("logging", "grundy", "foregone_grundies", heaps),
         against_c("twofour", "margin", "foregone_margins", counts)],
}
for work, figures in rows.items():
    print(f"| {work} | {' and '.join(figures)} |")
