"""Files that NetworkX, igraph, SciPy, pandas and NumPy write are read as the graph they hold."""

import gzip
import json
from collections.abc import Callable
from pathlib import Path
from pprint import pformat
from typing import Any

import fewest
import igraph
import networkx as nx
import numpy as np
import pytest
import scipy.io
from fewest import graph

Writer = Callable[[nx.Graph, Path], object]


def text(spell: Callable[[nx.Graph], object]) -> Writer:
    return lambda saved, path: path.write_text(f"{spell(saved)}\n", encoding="utf-8")


def as_json(convert: Callable[[nx.Graph], object], **options: Any) -> Writer:
    return text(lambda saved: json.dumps(convert(saved), **options))


def by_igraph(form: str) -> Writer:
    def write(saved: nx.Graph, path: Path) -> None:
        copy = igraph.Graph.from_networkx(saved, vertex_attr_hashable="name")
        copy.vs["name"] = [str(name) for name in copy.vs["name"]]
        copy.write(str(path), format=form)

    return write


def opened(write: Callable[[nx.Graph, Any], object]) -> Writer:
    def into_file(saved: nx.Graph, path: Path) -> None:
        with path.open("wb") as file:
            write(saved, file)

    return into_file


edges = nx.to_pandas_edgelist
frame = nx.to_pandas_adjacency
array = nx.to_numpy_array
sparse = nx.to_scipy_sparse_array

# These forms do not say whether edges are one-way, and are read as two-way.
EDGE_LISTS: dict[str, Writer] = {
    "edgelist": nx.write_edgelist,
    "weighted edgelist": nx.write_weighted_edgelist,
    "edgelist with commas": lambda g, path: nx.write_weighted_edgelist(g, path, delimiter=","),
    "edgelist with tabs": lambda g, path: nx.write_edgelist(g, path, delimiter="\t"),
    "multiline adjlist": nx.write_multiline_adjlist,
    "printed edges": text(lambda g: g.edges(data=True)),
    "printed weights": text(lambda g: g.edges(data="weight")),
    "repr of edges": text(lambda g: repr(g.edges(data="weight"))),
    "edges as JSON": as_json(lambda g: list(g.edges(data=True))),
    "igraph ncol": by_igraph("ncol"),
    "igraph lgl": by_igraph("lgl"),
    "csv": lambda g, path: edges(g).to_csv(path),
    "csv without index": lambda g, path: edges(g).to_csv(path, index=False),
    "csv without header": lambda g, path: edges(g).to_csv(path, index=False, header=False),
    "tsv": lambda g, path: edges(g).to_csv(path, sep="\t"),
    "European csv": lambda g, path: edges(g).to_csv(
        path, sep=";", decimal=",", encoding="utf-8-sig"
    ),
    "gzipped csv": opened(lambda g, file: file.write(gzip.compress(edges(g).to_csv().encode()))),
    "to_string": text(lambda g: edges(g).to_string()),
    "to_string without index": text(lambda g: edges(g).to_string(index=False)),
    "to_json lines": text(lambda g: edges(g).to_json(orient="records", lines=True)),
    "to_dict": text(lambda g: edges(g).to_dict()),
    "to_dict lists": text(lambda g: edges(g).to_dict("list")),
    **{
        f"to_json {orient}": text(lambda g, orient=orient: edges(g).to_json(orient=orient))
        for orient in ["columns", "records", "index", "split", "values", "table"]
    },
}
WHOLE_GRAPHS: dict[str, Writer] = {
    "graphml": nx.write_graphml,
    "gexf": nx.write_gexf,
    "gml": nx.write_gml,
    "pajek": nx.write_pajek,
    "node-link": as_json(nx.node_link_data),
    "indented node-link": as_json(lambda g: nx.node_link_data(g, edges="links"), indent=2),
    "adjacency data": as_json(nx.adjacency_data),
    "cytoscape": as_json(nx.cytoscape_data),
    "dict of dicts": text(nx.to_dict_of_dicts),
    "dict of dicts as JSON": as_json(nx.to_dict_of_dicts),
    "pprint": text(lambda g: pformat(nx.to_dict_of_dicts(g))),
    "printed adj": text(lambda g: g.adj),
    "repr of adj": text(lambda g: repr(g.adj)),
    "igraph graphml": by_igraph("graphml"),
    "igraph gml": by_igraph("gml"),
    "igraph dot": by_igraph("dot"),
    "igraph pajek": by_igraph("pajek"),
    "frame csv": lambda g, path: frame(g).to_csv(path),
    "frame csv without index": lambda g, path: frame(g).to_csv(path, index=False),
    "frame to_string": text(lambda g: frame(g).to_string()),
    "frame to_json split": text(lambda g: frame(g).to_json(orient="split")),
    "frame to_json index": text(lambda g: frame(g).to_json(orient="index")),
    "frame to_json": text(lambda g: frame(g).to_json()),
}
WITHOUT_WEIGHTS: dict[str, Writer] = {
    "bare edgelist": lambda g, path: nx.write_edgelist(g, path, data=False),
    "adjlist": nx.write_adjlist,
    "printed bare edges": text(lambda g: g.edges),
    "dict of lists": text(nx.to_dict_of_lists),
}
# These name the nodes by their places, from 0 or from 1.
NUMBERED: dict[str, tuple[int, Writer]] = {
    "savetxt": (0, lambda g, path: np.savetxt(path, array(g))),
    "savetxt with commas": (0, lambda g, path: np.savetxt(path, array(g), "%g", ",")),
    "savetxt of edges": (0, lambda g, path: np.savetxt(path, edges(g).to_numpy())),
    "npy": (0, opened(lambda g, file: np.save(file, array(g)))),
    "printed array": (0, text(array)),
    "repr of an array": (0, text(lambda g: repr(array(g)))),
    "printed array of edges": (0, text(lambda g: edges(g).to_numpy())),
    "array with inf": (0, text(lambda g: array(g, nonedge=np.inf))),
    "tolist": (0, as_json(lambda g: array(g).tolist())),
    "igraph adjacency": (
        0,
        text(lambda g: igraph.Graph.from_networkx(g).get_adjacency(attribute="weight")),
    ),
    "mmwrite": (1, opened(lambda g, file: scipy.io.mmwrite(file, sparse(g)))),
    "dense mmwrite": (1, opened(lambda g, file: scipy.io.mmwrite(file, array(g)))),
}


def sample(*, directed: bool, named: bool) -> nx.Graph:
    made = nx.gnm_random_graph(7, 11, seed=3, directed=directed)
    for number, (_, _, data) in enumerate(made.edges(data=True)):
        data["weight"] = 1.5 + number % 5
    return nx.relabel_nodes(made, lambda node: f"town{node}") if named else made


def is_read(saved: nx.Graph, write: Writer, path: Path, **options: Any) -> bool:
    """Whether the file is read without a question. A wrong distance fails the test."""
    write(saved, path)
    weight = "weight" if options.get("weighted") else None
    for start in saved:
        expected = nx.shortest_path_length(saved, start, weight=weight)
        for goal in saved:
            try:
                found = graph.solve(path, str(start), str(goal), **options).distance
            except fewest.InputError:
                return False
            assert found == expected.get(goal), f"{path.name}, from {start} to {goal}"
    return True


@pytest.mark.parametrize("named", [False, True])
@pytest.mark.parametrize("directed", [False, True])
def test_no_file_is_misread_and_nine_in_ten_need_no_flag(
    tmp_path: Path, directed: bool, named: bool
) -> None:
    saved, read = sample(directed=directed, named=named), {}
    one_way = {"directed": True} if directed else {}
    for name, write in EDGE_LISTS.items():
        read[name] = is_read(saved, write, tmp_path / name, weighted=True, **one_way)
    for name, write in WHOLE_GRAPHS.items():
        read[name] = is_read(saved, write, tmp_path / name, weighted=True)
    for name, write in WITHOUT_WEIGHTS.items():
        read[name] = is_read(saved, write, tmp_path / name, **one_way)
    for name, (first, write) in ({} if named else NUMBERED).items():
        shifted = nx.convert_node_labels_to_integers(saved, first)
        options = one_way if name.endswith("edges") else {}
        read[name] = is_read(shifted, write, tmp_path / name, weighted=True, **options)
    refused = [name for name, was_read in read.items() if not was_read]
    assert len(refused) <= len(read) // 10, refused
