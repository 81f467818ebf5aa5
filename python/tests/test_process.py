"""The package among threads, signals, forks and a cluster, and as a command."""

import importlib.util
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import fewest
import pyarrow.parquet as pq
import pytest
from fewest import sudoku

CLUSTER = Path(__file__).parents[1] / "examples/cluster.py"
ENDLESS = {
    "count": "sudoku.count('.' * 81, limit=10**18)",
    "generate": "sudoku.generate(1).rows(10**8)",
    "search": "search.solve(0, lambda n: [n + 1], -1, max_states=10**12)",
}


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_stops_a_call_while_other_threads_run(call):
    """The signal comes from a Python thread, which can run only if the call lets go of the GIL."""
    done = python(
        "-c",
        f"""
import os, signal, threading
from fewest import search, sudoku
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {ENDLESS[call]}
except KeyboardInterrupt:
    print("stopped")
""",
    )
    assert done.stdout == "stopped\n", done.stderr


def test_a_forked_child_works_after_the_parent_used_threads():
    rows = sudoku.generate(1).rows(2000, threads=2)
    expected = sudoku.solve_many(rows, threads=2).solution
    if (child := os.fork()) == 0:
        try:
            signal.alarm(120)
            os._exit(int((sudoku.solve_many(rows, threads=2).solution != expected).any()))
        finally:
            os._exit(2)
    assert os.waitpid(child, 0)[1] == 0


def test_threads_may_share_a_generator():
    boards, found = sudoku.generate(2), {}
    threads = [
        threading.Thread(target=lambda n=n: found.update({n: boards.rows(n, n + 50)}))
        for n in (0, 50)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found[0] + found[50] == boards.rows(100)


def test_the_installed_command_keeps_its_exit_codes():
    command = [
        Path(sys.executable).with_name("fewest"),
        "lock",
        "solve",
        "--plain",
        "--target",
        "1",
        "--deadends",
    ]
    runs = [
        subprocess.run([*command, deadend], capture_output=True, text=True)
        for deadend in ["5", "0", "x"]
    ]
    assert [(run.returncode, run.stdout) for run in runs] == [(0, "1\n"), (1, "-1\n"), (2, "")]


def test_a_cluster_writes_the_rows_of_one_process(tmp_path):
    done = python(CLUSTER, tmp_path / "boards", "--boards", "2500", "--part", "400", "--seed", "5")
    assert done.stdout == "2500 boards in 7 files\nleaked between splits: 0\n", done.stderr
    spec = importlib.util.spec_from_file_location("cluster", CLUSTER)
    cluster = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(cluster)
    rows = pq.read_table(tmp_path / "boards/test").to_pylist()
    assert rows == cluster.labelled(sudoku.generate(5, split="test"), 0, 250).to_pylist()
    assert {(row["status"], row["verdict"]) for row in rows} == {("unique", "correct")}


def test_stress_checks_its_keywords_and_raises_what_it_could_not_do(tmp_path):
    wrong = "samples/stress/wrong_lock.py"
    with pytest.raises(TypeError, match="corners"):
        fewest.lock.stress(wrong, corners=True)
    (mine := tmp_path / "maze.txt").write_text("S.E\n")
    with pytest.raises(fewest.InputError, match="force="):
        fewest.lock.stress(wrong, save=mine)
    assert not fewest.lock.stress(wrong, save=mine, force=True)[0]
