"""Mazes as NumPy, pandas and Pillow save them: none is misread, and few need an option."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import fewest
import numpy as np
import pandas as pd
import pytest
from numpy.typing import NDArray
from PIL import Image

Walls = NDArray[Any]
Writer = Callable[[Walls, Path], object]


def carve(rooms_down: int, rooms_across: int) -> Walls:
    """A walled maze of zeros and ones with an opening at the top and one at the bottom."""
    random = np.random.default_rng(rooms_across)
    walls = np.ones((2 * rooms_down + 1, 2 * rooms_across + 1), dtype=np.int64)
    for row in range(1, 2 * rooms_down, 2):
        for col in range(1, 2 * rooms_across, 2):
            goes_up = col == 1 or (row > 1 and random.random() < 0.5)
            walls[row, col] = walls[(row - 1, col) if goes_up else (row, col - 1)] = 0
    walls[-1, -2] = 0
    return walls


def text(make: Callable[[Walls], str]) -> Writer:
    return lambda walls, path: path.write_text(make(walls), encoding="utf-8")


def frame(make: Callable[[pd.DataFrame], str]) -> Writer:
    return text(lambda walls: make(pd.DataFrame(walls)))


def npy(convert: Callable[[Walls], Walls]) -> Writer:
    def write(walls: Walls, path: Path) -> None:
        with path.open("wb") as file:
            np.save(file, convert(walls))

    return write


def picture(kind: str, mode: str, scale: int = 1, **options: Any) -> Writer:
    def write(walls: Walls, path: Path) -> None:
        greys = np.kron(255 * (1 - walls), np.ones((scale, scale))).astype(np.uint8)
        Image.fromarray(greys).convert(mode).save(path, kind, **options)

    return write


def pixels(convert: Callable[[Walls], Walls], kind: str = "PNG") -> Writer:
    return lambda walls, path: Image.fromarray(convert(walls)).save(path, kind)


def named(table: pd.DataFrame) -> pd.DataFrame:
    return table.add_prefix("col")


WRITERS: dict[str, Writer] = {
    "savetxt": lambda walls, path: np.savetxt(path, walls),
    "savetxt %d": lambda walls, path: np.savetxt(path, walls, fmt="%d"),
    "savetxt %3d": lambda walls, path: np.savetxt(path, walls, fmt="%3d"),
    "savetxt commas": lambda walls, path: np.savetxt(path, walls, delimiter=","),
    "savetxt tight": lambda walls, path: np.savetxt(path, walls, fmt="%d", delimiter=""),
    "savetxt header": lambda walls, path: np.savetxt(path, walls, header="my maze", footer="done"),
    "save": npy(lambda walls: walls),
    "save bool": npy(lambda walls: walls.astype(bool)),
    "save float32": npy(lambda walls: walls.astype(np.float32)),
    "save Fortran": npy(np.asfortranarray),
    "print": text(str),
    "print float": text(lambda walls: str(walls.astype(float))),
    "print bool": text(lambda walls: str(walls.astype(bool))),
    "print characters": text(lambda walls: str(np.where(walls, "#", "."))),
    "print rows": text(lambda walls: "\n".join(map(str, walls))),
    "repr": text(repr),
    "repr uint8": text(lambda walls: repr(walls.astype(np.uint8))),
    "repr bool": text(lambda walls: repr(walls.astype(bool))),
    "tolist": text(lambda walls: json.dumps(walls.tolist(), indent=2)),
    "list of scalars": text(lambda walls: str([list(row) for row in walls])),
    "to_csv": frame(lambda table: table.to_csv()),
    "to_csv no index": frame(lambda table: table.to_csv(index=False)),
    "to_csv no header": frame(lambda table: table.to_csv(header=False)),
    "to_csv bare": frame(lambda table: table.to_csv(index=False, header=False)),
    "to_csv tabs": frame(lambda table: table.to_csv(sep="\t")),
    "to_csv spaces": frame(lambda table: table.to_csv(sep=" ")),
    "to_csv quoted": frame(lambda table: table.to_csv(quoting=1)),
    "to_csv commas": frame(lambda table: table.astype(float).to_csv(sep=";", decimal=",")),
    "to_csv bool": frame(lambda table: table.astype(bool).to_csv()),
    "to_csv named": frame(lambda table: named(table).to_csv()),
    "to_csv named, no index": frame(lambda table: named(table).to_csv(index=False)),
    "to_json": frame(lambda table: table.to_json()),
    "to_json named": frame(lambda table: named(table).to_json()),
    "to_json split": frame(lambda table: table.to_json(orient="split")),
    "to_json records": frame(lambda table: table.to_json(orient="records")),
    "to_json values": frame(lambda table: table.to_json(orient="values")),
    "to_json table": frame(lambda table: table.to_json(orient="table")),
    "to_dict": frame(lambda table: str(table.to_dict())),
    "to_string": frame(lambda table: table.to_string()),
    "to_string no index": frame(lambda table: table.to_string(index=False)),
    "to_string named": frame(lambda table: named(table).to_string()),
    "to_string bool": frame(lambda table: table.astype(bool).to_string()),
    "PNG": picture("PNG", "L"),
    "PNG 1 bit": picture("PNG", "1"),
    "PNG palette": picture("PNG", "P", scale=5),
    "PNG alpha": picture("PNG", "RGBA", scale=8),
    "PNG 16 bits": pixels(lambda walls: (65535 * (1 - walls)).astype(np.uint16)),
    "PNG 8 of 16 bits": pixels(lambda walls: (255 * (1 - walls)).astype(np.uint16)),
    "PNG mask": pixels(lambda walls: walls.astype(np.uint8)),
    "PNG stencil": pixels(lambda walls: np.dstack([0 * walls, 255 * walls]).astype(np.uint8)),
    "JPEG": picture("JPEG", "RGB", scale=10),
    "JPEG progressive": picture("JPEG", "L", scale=10, progressive=True),
    "BMP": picture("BMP", "RGB", scale=4),
    "BMP 1 bit": picture("BMP", "1"),
    "GIF": picture("GIF", "P", scale=4),
    "PBM": picture("PPM", "1"),
    "PGM": picture("PPM", "L"),
    "PGM 16 bits": pixels(lambda walls: (65535 * (1 - walls)).astype(np.uint16), "PPM"),
    "PPM": picture("PPM", "RGB", scale=3),
}


def walls_in(path: Path) -> list[Walls] | None:
    """The walls of each maze in the file, or None if it is refused."""
    try:
        return [np.asarray(maze.walls) for maze in fewest.maze.read(path)]
    except fewest.InputError:
        return None


@pytest.mark.parametrize("rooms", [(2, 3), (6, 7)])
def test_no_writer_is_misread_and_nine_in_ten_need_no_option(
    rooms: tuple[int, int], tmp_path: Path
) -> None:
    walls, refused = carve(*rooms), []
    for name, write in WRITERS.items():
        write(walls, tmp_path / "maze")
        found = walls_in(tmp_path / "maze")
        if found is None:
            refused.append(name)
        else:
            assert len(found) == 1 and np.array_equal(found[0], walls), name
    assert 10 * len(refused) <= len(WRITERS), refused


@pytest.mark.parametrize("write", [text(str), frame(str)])
def test_an_array_that_was_printed_with_cells_left_out_is_refused(
    write: Writer, tmp_path: Path
) -> None:
    write(carve(40, 40), tmp_path / "maze")
    assert walls_in(tmp_path / "maze") is None


def test_a_second_array_in_one_file_is_not_lost(tmp_path):
    with (path := tmp_path / "mazes.npy").open("wb") as file:
        np.save(file, np.zeros((2, 2), int))
        np.save(file, np.zeros((3, 3), int))
    with pytest.raises(fewest.InputError, match="more follows"):
        list(fewest.maze.read(path))
