"""Graphs from pandas, Polars and Arrow tables: a row for each edge, or a labelled matrix."""

from collections.abc import Hashable, Iterable, Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np

from .. import _objects
from .._errors import InputError
from . import _matrices
from ._edges import Parts

FROM = "source from src origin start u parent откуда источник из от начало".split()
TO = "target to dst dest destination end v child куда цель в до конец".split()
WEIGHT = "weight w cost length len distance dist km вес длина стоимость расстояние км".split()
ROW_NUMBER = ["id", "index", "key", "no", "number", "#", "№", "unnamed: 0", "__index_level_0__"]


def of_table(table: Any, names: list[Hashable], options: Mapping[str, Any]) -> Parts:
    form = _matrices.form_of(options)
    if "columns" not in options:
        if names == list(range(len(names))) and type(table.columns).__name__ == "RangeIndex":
            if len(names) == len(table) or form:
                return _matrices.of_array(table, form)
        elif form != "edges" and (matrix := _labelled_matrix(table, names)):
            return matrix
    return of_columns(table, names, options)


def of_columns(table: Any, names: list[Hashable], options: Mapping[str, Any]) -> Parts:
    """The edges of anything that gives a column by its name."""
    chosen = _chosen(names, options["columns"]) if "columns" in options else _ends(table, names)
    columns = [_matrices.whole(_objects.values(table[name])) for name in chosen[:2]]
    if weighted := options.get("weighted"):
        columns.append(_objects.values(table[_weight(names, chosen, weighted)]))
    elif found := _called([name for name in names if name not in chosen[:2]], WEIGHT):
        # Unused, but for the warning that they are.
        columns.append(_objects.values(table[found[0]]))
    kinds = {
        str(it).lower() for name in _called(names, ["type"]) for it in _objects.values(table[name])
    }
    if {"directed", "undirected"} <= kinds and "directed" not in options:
        raise InputError("this table has directed and undirected edges; choose with directed=")
    return Parts(zip(*columns, strict=True), directed=kinds == {"directed"})


def names_ends(names: Iterable[Hashable]) -> bool:
    """Whether some of `names` say which end of an edge they are."""
    return bool(_called(list(names), FROM) and _called(list(names), TO))


def _labelled_matrix(table: Any, names: list[Hashable]) -> Parts | None:
    """The matrix whose rows have the columns' labels, in its index or in its first column."""
    if len(names) == len(table) and hasattr(table, "iloc"):
        labels, columns = _objects.values(table.index), names
    elif len(names) == len(table) + 1 > 1:
        labels, columns = _objects.values(table[names[0]]), names[1:]
    else:
        return None
    # A file's header is text even where its first column is numbers.
    by_text = {str(name): name for name in columns}
    if sorted(map(str, labels)) != sorted(by_text):
        return None
    cells = [_objects.values(table[by_text[str(label)]]) for label in labels]
    return _matrices.of_matrix(np.transpose(_objects.array(cells, "a matrix")), labels)


def _chosen(names: list[Hashable], wanted: Any) -> list[Hashable]:
    """The columns that are `wanted` by name, or else by number from 1."""
    wanted = wanted.split(",") if isinstance(wanted, str) else list(wanted)
    if len(wanted) not in (2, 3):
        raise InputError("columns= takes the two ends, and perhaps the weight")
    if all(isinstance(it, Integral) for it in wanted) and not all(it in names for it in wanted):
        wanted = [names[it - 1] if 1 <= it <= len(names) else it for it in wanted]
    for name in wanted:
        if name not in names:
            raise InputError(f"there is no column {name!r}; the table has {_objects.listed(names)}")
    return list(wanted)


def _ends(table: Any, names: list[Hashable]) -> list[Hashable]:
    """The columns of the two ends: by their names, or the first two where no others could be."""
    # The first names of each list are the firmest: `source` wins over a `start` that is a time.
    starts, ends = _called(names, FROM), _called(names, TO)
    if starts and ends:
        return [starts[0], ends[0]]
    others = [name for name in names if name not in _called(names, ROW_NUMBER + WEIGHT)]
    if len(names) == 2:
        others = names
    if len(others) == 3 and not _called(names, WEIGHT):
        first, _, third = (_objects.values(table[name][:100]) for name in others)
        is_unnamed = names == [0, 1, 2]
        is_unlike = isinstance(first[0], str) or isinstance(third[0], float) if first else True
        if is_unnamed or (is_unlike and all(isinstance(it, Real) for it in third)):
            others.pop()
    if len(others) == 2 and others[0] not in ends and others[1] not in starts:
        return others
    raise InputError(
        f"cannot tell which of {_objects.listed(names)} are an edge's ends; "
        "name them with columns=[from, to]"
    )


def _weight(names: list[Hashable], chosen: list[Hashable], weighted: object) -> Hashable:
    if isinstance(weighted, str):
        return _chosen(names, [*chosen[:2], weighted])[2]
    if len(chosen) == 3:
        return chosen[2]
    others = [name for name in names if name not in chosen + _called(names, [*ROW_NUMBER, "type"])]
    for found in (_called(others, ["weight", "вес"]), _called(others, WEIGHT), others):
        if len(found) == 1:
            return found[0]
    if not others:
        raise InputError("this table has no column of weights; add one, or drop weighted=")
    raise InputError(
        f"cannot tell which of {_objects.listed(others)} is the weight; "
        f"name it, as in weighted={others[0]!r}"
    )


def _called(names: list[Hashable], words: list[str]) -> list[Hashable]:
    """Those of `names` that are among `words`, in the order of the words."""
    return [name for word in words for name in names if str(name).strip().lower() == word]
