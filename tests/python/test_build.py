"""Solving a game in the process, and what other threads and signals can do meanwhile."""

import resource
import signal
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

import literal
import numpy as np
import pytest

import foregone

PATIENCE = 120  # seconds; only a hang comes near it


@pytest.mark.parametrize("game", ["officers", "0.16", "grundy", "subtract:1,3,4"])
def test_a_built_table_has_the_values_of_a_literal_search(game: str) -> None:
    assert foregone.build(game, max=300).grundy(range(301)) == [literal.grundy(game, heap) for heap in range(301)]


def test_a_published_period_is_proved() -> None:
    info = foregone.build("0.16", max=2**20).info
    assert (info["preperiod"], info["period"]) == (105351, 149459)


def test_a_saved_table_is_the_generators(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    foregone.build("0.45", threads=1).save(tmp_path / "0.45.fgt")
    subprocess.run(["foregone-gen", "build", "0.45", "-o", tmp_path / "theirs"], check=True, capture_output=True)
    assert (tmp_path / "0.45.fgt").read_bytes() == (tmp_path / "theirs").read_bytes()
    monkeypatch.setenv("FOREGONE_TABLES", str(tmp_path))
    assert foregone.open("0.45").info["period"] == 20


@pytest.mark.parametrize("game, options", [
    ("twofour", {}), ("0.8", {}), ("0.6", {"max": -1}), ("0.6", {"max": 10**18}), ("0.6", {"max": 99.5}),
    ("0.6", {"threads": -1}), ("0.6", {"threads": 2**32 + 1})])
def test_a_wrong_request_raises(game: str, options: dict[str, Any]) -> None:
    with pytest.raises(foregone.BadQueryError):
        foregone.build(game, **options)


def test_a_job_too_large_for_memory_is_refused() -> None:
    result = subprocess.run([sys.executable, "-c", "import foregone; foregone.build('0.007', max=2**31)"],
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29)),
                            capture_output=True, text=True, timeout=PATIENCE)
    assert "ResourceError" in result.stderr and "memory" in result.stderr


def test_ctrl_c_stops_a_build() -> None:
    # This build would take days. The line is printed by another thread, once the solver's own has started.
    script = """if True:
        import foregone, os, signal, threading, time
        def announce():
            while len(os.listdir("/proc/self/task")) < 3:
                time.sleep(0.01)
            print("started", flush=True)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=announce).start()
        try:
            foregone.build("0.007", max=2**26)
        except KeyboardInterrupt:
            print("stopped", foregone.build("kayles").grundy(3))
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as child:
        watchdog = threading.Timer(PATIENCE, child.kill)
        watchdog.start()
        assert child.stdout and child.stdout.readline() == "started\n"
        child.send_signal(signal.SIGINT)
        rest = child.stdout.read()
        watchdog.cancel()
    assert rest == "stopped 3\n"


@pytest.mark.parametrize("work", [
    "foregone.build('0.007', max=2**24, threads=1)", "table.solve(batch)", "table.position('900').best_move()"])
def test_the_interpreter_exits_while_a_daemon_thread_is_in_the_library(work: str) -> None:
    # The last object to be freed lets go of the GIL, so that the thread asks for it during the shutdown.
    script = f"""if True:
        import foregone, sys, threading, time
        table, batch, started = foregone.open("logging"), "100000" + "\\n1 2" * 100000, threading.Event()
        def work():
            started.set()
            while True:
                {work}
        class Slow:
            def __del__(self, sleep=time.sleep):
                sleep(0.2)
        threading.Thread(target=work, daemon=True).start()
        started.wait()
        time.sleep(0.05)
        sys.slow = Slow()
    """
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=PATIENCE)
    assert (result.returncode, result.stderr) == (0, "")


def test_an_array_is_probed_without_the_gil(monkeypatch: pytest.MonkeyPatch) -> None:
    # Another thread can see the answers half written only if it runs during the call.
    table, heaps = foregone.open("kayles"), np.ones(2**22, np.int64)
    table.grundy(heaps[:1])
    answers = np.zeros(heaps.shape, np.uint32)
    monkeypatch.setattr(np, "empty", lambda *_: answers)
    for _ in range(100):
        answers[:] = 0
        prober = threading.Thread(target=table.grundy, args=[heaps])
        prober.start()
        seen_half = False
        while prober.is_alive():
            seen_half |= bool(answers[0] == 1 and answers[-1] == 0)
        if seen_half:
            return
    pytest.fail("no other thread ran during a probe")
