"""Generate, solve and grade three splits of Sudoku boards on a Dask cluster, as Parquet.

    python cluster.py FOLDER [--boards N] [--seed S] [--scheduler tcp://HOST:8786]

A board depends only on the seed and its index, so a task needs nothing but a range of indices, and
the rows are the same however the work is spread. A board's canonical form decides its split, so
the splits share none, though no worker knows what another has made. An audit confirms it.
"""

import argparse
import itertools
from pathlib import Path
from typing import Final

import fewest
import pyarrow as pa
import pyarrow.parquet as pq
from distributed import Client

PART = 10_000
SPLITS: Final = ("train", "validation", "test")


def labelled(boards: fewest.Generator, start: int, stop: int) -> pa.Table:
    """The rows of these indices, each with the solver's status and the verdict on its solution."""
    rows = boards.rows(start, stop, threads=1)
    solved = fewest.sudoku.solve_many(rows, threads=1)
    verdicts = fewest.sudoku.verify_many(rows, solved, threads=1)
    table = pa.Table.from_pylist(rows).append_column("status", pa.array(solved.status.tolist()))
    return table.append_column("verdict", pa.array(verdicts.tolist()))


def write_part(boards: fewest.Generator, start: int, stop: int, folder: Path) -> int:
    pq.write_table(labelled(boards, start, stop), folder / f"part-{start:012}.parquet")
    return stop - start


def leaked(folder: Path, other: Path) -> int:
    """The boards of one split that are also in the other, up to symmetry."""
    boards, others = (pq.read_table(path, columns=["puzzle"]) for path in (folder, other))
    return fewest.sudoku.audit(boards, against=others).leaked


def main() -> None:
    parser = argparse.ArgumentParser(description="Write labelled Sudoku boards as Parquet.")
    parser.add_argument("folder", type=Path, help="a new folder that every worker can reach")
    parser.add_argument("--boards", type=int, default=100_000)
    parser.add_argument("--part", type=int, default=PART, help="boards in one file")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scheduler", help="a running cluster; two local processes by default")
    options = parser.parse_args()

    folder = options.folder.resolve()
    folder.mkdir(parents=True)
    tenth = options.boards // 10
    sizes = {"train": options.boards - 2 * tenth, "validation": tenth, "test": tenth}
    local = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with Client(options.scheduler) if options.scheduler else Client(**local) as client:
        parts = []
        for split in SPLITS:
            boards, size = fewest.sudoku.generate(options.seed, split=split), sizes[split]
            (folder / split).mkdir()
            for start in range(0, size, options.part):
                stop = min(start + options.part, size)
                parts.append(client.submit(write_part, boards, start, stop, folder / split))
        print(f"{sum(client.gather(parts))} boards in {len(parts)} files")

        pairs = itertools.combinations([folder / split for split in SPLITS if sizes[split]], 2)
        leaks = [client.submit(leaked, later, earlier) for earlier, later in pairs]
        print(f"leaked between splits: {sum(client.gather(leaks))}")


if __name__ == "__main__":
    main()
