"""Boards as NumPy, pandas and the standard library write them are read rightly or refused."""

import csv
import json
import pprint
from collections.abc import Callable
from pathlib import Path
from typing import Any

import fewest
import numpy as np
import pandas as pd
import pytest

Writer = Callable[[Any, Path], object]

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
BOARDS = {
    "9x9": PUZZLE,
    "an empty row": PUZZLE[:27] + "." * 9 + PUZZLE[36:],
    "an empty first row and column": "." * 9
    + "".join(f".{PUZZLE[n + 1 : n + 9]}" for n in range(9, 81, 9)),
    "a first row that counts up": "123456789" + "." * 9 + "7.9.2...." + "." * 45 + "9.......8",
    "4x4": "1..4.41.2..3.32.",
    "6x6": "6.....2..3.1.5......4.1..2.1......34",
}
BATCH = [PUZZLE, PUZZLE[::-1], BOARDS["an empty row"]]


def array(line: str) -> Any:
    side = round(len(line) ** 0.5)
    return np.array([int(cell) for cell in line.replace(".", "0")]).reshape(side, side)


def text(render: Callable[[Any], str]) -> Writer:
    return lambda data, path: path.write_text(render(data) + "\n", encoding="utf-8")


def binary(save: Callable[[Any, Any], object]) -> Writer:
    def write(data: Any, path: Path) -> None:
        with path.open("wb") as file:
            save(data, file)

    return write


def gaps(cells: Any) -> Any:
    return np.where(cells == 0, np.nan, cells)


def lettered(cells: Any) -> Any:
    side = len(cells)
    return pd.DataFrame(cells, index=list("ABCDEFGHI"[:side]), columns=range(1, side + 1))


def csv_rows(cells: Any, path: Path) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(cells.tolist())


def to_json(orient: Any) -> Writer:
    return lambda cells, path: pd.DataFrame(cells).to_json(path, orient=orient)


ONE_BOARD: dict[str, Writer] = {
    "savetxt": lambda a, path: np.savetxt(path, a),
    "savetxt %d": lambda a, path: np.savetxt(path, a, fmt="%d"),
    "savetxt commas": lambda a, path: np.savetxt(path, a, delimiter=","),
    "savetxt packed": lambda a, path: np.savetxt(path, a, fmt="%d", delimiter=""),
    "savetxt header": lambda a, path: np.savetxt(path, a, fmt="%.1f", header="a board"),
    "savetxt nan": lambda a, path: np.savetxt(path, gaps(a)),
    "savetxt one row": lambda a, path: np.savetxt(path, a.reshape(1, -1)),
    "savetxt flat": lambda a, path: np.savetxt(path, a.ravel(), fmt="%d"),
    "tofile": lambda a, path: a.tofile(path, sep=","),
    "npy": binary(lambda a, file: np.save(file, a)),
    "npy floats": binary(lambda a, file: np.save(file, gaps(a))),
    "npy Fortran": binary(lambda a, file: np.save(file, np.asfortranarray(a))),
    "str": text(str),
    "repr": text(repr),
    "str floats": text(lambda a: str(a.astype(float))),
    "repr uint8": text(lambda a: repr(a.astype(np.uint8))),
    "str nan": text(lambda a: str(gaps(a))),
    "str flat": text(lambda a: str(a.ravel())),
    "str strings": text(lambda a: str(a.astype(str))),
    "str masked": text(lambda a: str(np.ma.masked_equal(a, 0))),
    "row by row": text(lambda a: "\n".join(map(str, a))),
    "lists row by row": text(lambda a: "\n".join(map(str, a.tolist()))),
    "pprint": text(lambda a: pprint.pformat(a.tolist())),
    "json": text(lambda a: json.dumps(a.tolist(), indent=2)),
    "csv": csv_rows,
    "to_csv": lambda a, path: pd.DataFrame(a).to_csv(path),
    "to_csv no index": lambda a, path: pd.DataFrame(a).to_csv(path, index=False),
    "to_csv no header": lambda a, path: pd.DataFrame(a).to_csv(path, header=False),
    "to_csv bare": lambda a, path: pd.DataFrame(a).to_csv(path, header=False, index=False),
    "to_csv nan": lambda a, path: pd.DataFrame(gaps(a)).to_csv(path),
    "to_csv nan no index": lambda a, path: pd.DataFrame(gaps(a)).to_csv(path, index=False),
    "to_csv tabs": lambda a, path: pd.DataFrame(gaps(a)).to_csv(path, sep="\t"),
    "to_csv decimal commas": lambda a, path: pd.DataFrame(gaps(a)).to_csv(
        path, sep=";", decimal=","
    ),
    "to_csv lettered": lambda a, path: lettered(a).to_csv(path),
    "to_csv gzip": lambda a, path: pd.DataFrame(a).to_csv(path, compression="gzip"),
    "to_excel": binary(lambda a, file: pd.DataFrame(gaps(a)).to_excel(file)),
    "to_excel bare": binary(
        lambda a, file: pd.DataFrame(a).to_excel(file, header=False, index=False)
    ),
    "to_string": text(lambda a: pd.DataFrame(a).to_string()),
    "to_string no index": text(lambda a: pd.DataFrame(a).to_string(index=False)),
    "to_string nan": text(lambda a: pd.DataFrame(gaps(a)).to_string()),
    "to_string NA": text(lambda a: pd.DataFrame(gaps(a)).astype("Int64").to_string()),
    "to_string lettered": text(lambda a: lettered(a).to_string()),
    "to_markdown": text(lambda a: pd.DataFrame(a).to_markdown()),
    # With orient="index" a frame is written exactly as its transpose is by default.
    **{f"to_json {it}": to_json(it) for it in ["columns", "records", "split", "values", "table"]},
}


def table(lines: list[str]) -> Any:
    return pd.DataFrame({"level": "easy, really", "puzzle": lines, "rating": 1.5})


def stack(lines: list[str]) -> Any:
    return np.stack([array(line) for line in lines])


def flat(lines: list[str]) -> Any:
    return stack(lines).reshape(len(lines), -1)


def table_to_json(orient: Any) -> Writer:
    return lambda lines, path: table(lines).to_json(path, orient=orient)


MANY_BOARDS: dict[str, Writer] = {
    "savetxt lines": lambda b, path: np.savetxt(path, b, fmt="%s"),
    "savetxt flat": lambda b, path: np.savetxt(path, flat(b)),
    "savetxt flat commas": lambda b, path: np.savetxt(path, flat(b), fmt="%d", delimiter=","),
    "savetxt stacked": lambda b, path: np.savetxt(path, stack(b).reshape(-1, 9), fmt="%d"),
    "npy": binary(lambda b, file: np.save(file, stack(b))),
    "npy flat": binary(lambda b, file: np.save(file, flat(b))),
    "str": text(lambda b: str(stack(b))),
    "repr flat": text(lambda b: repr(flat(b))),
    "to_csv": lambda b, path: table(b).to_csv(path),
    "to_csv no index": lambda b, path: table(b).to_csv(path, index=False),
    "to_csv no header": lambda b, path: table(b).to_csv(path, header=False),
    "to_csv of a series": lambda b, path: pd.Series(b).to_csv(path),
    "to_csv flat": lambda b, path: pd.DataFrame(flat(b)).to_csv(path),
    "to_csv flat no index": lambda b, path: pd.DataFrame(flat(b)).to_csv(path, index=False),
    "to_csv of lists": lambda b, path: pd.DataFrame({"board": stack(b).tolist()}).to_csv(path),
    "to_excel": binary(lambda b, file: table(b).to_excel(file)),
    "to_string": text(lambda b: table(b).to_string()),
    "to_markdown": text(lambda b: table(b).to_markdown()),
    "to_json lines": lambda b, path: table(b).to_json(path, orient="records", lines=True),
    **{
        f"to_json {it}": table_to_json(it)
        for it in ["columns", "index", "records", "split", "table"]
    },
}


def read(path: Path) -> list[str] | None:
    try:
        return [str(board) for board in fewest.sudoku.read(path)]
    except fewest.InputError:
        return None


def assert_none_misread_and_most_read(
    writers: dict[str, Writer], data: Any, expected: list[str], path: Path
) -> None:
    refused = []
    for name, write in writers.items():
        write(data, path)
        found = read(path)
        assert found in (expected, None), f"{name} is misread"
        if found is None:
            refused.append(name)
    assert 10 * len(refused) <= len(writers), refused


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_is_read_as_it_was_written(name: str, tmp_path: Path) -> None:
    line = BOARDS[name]
    assert_none_misread_and_most_read(ONE_BOARD, array(line), [line], tmp_path / "board")


def test_a_batch_is_read_as_it_was_written(tmp_path: Path) -> None:
    assert_none_misread_and_most_read(MANY_BOARDS, BATCH, BATCH, tmp_path / "boards")
