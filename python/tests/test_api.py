"""The public names and their signatures are recorded, so that a change is deliberate.

To accept one, run this file as a script.
"""

import functools
import inspect
import re
import sys
from pathlib import Path

import fewest
import pytest

SNAPSHOT = Path(__file__).with_name("api.txt")
MODULES = [fewest, fewest.graph, fewest.lock, fewest.maze, fewest.search, fewest.sudoku]
# Only these are for users to construct.
CONSTRUCTED = {"Board", "Graph", "Lock", "Map", "Maze", "Prepared"}
PROTOCOLS = {"__bool__", "__getitem__", "__iter__", "__str__"}


def signature(function):
    """The parameters without their types, and with the keys of any `**options` spelled out."""
    found = inspect.signature(function)
    parameters = []
    for part in found.parameters.values():
        if part.kind is part.VAR_KEYWORD:
            name = re.fullmatch(r"Unpack\[(\w+)\]", part.annotation)[1]
            keys = getattr(sys.modules[function.__module__], name).__annotations__
            parameters += [inspect.Parameter(key, part.KEYWORD_ONLY) for key in sorted(keys)]
        else:
            parameters.append(part.replace(annotation=part.empty))
    return str(found.replace(parameters=parameters, return_annotation=found.empty))


def described_class(name, kind):
    yield f"class {name}" + (f"({kind.__base__.__name__})" if issubclass(kind, Exception) else "")
    attributes = [inner for inner in inspect.get_annotations(kind) if inner[0] != "_"]
    if attributes:
        yield f"{name} has {', '.join(attributes)}"
    if kind.__name__ in CONSTRUCTED:
        yield f"{name}.__init__{signature(kind.__init__)}"
    for inner, value in vars(kind).items():
        if inner[0] == "_" and inner not in PROTOCOLS:
            continue
        if inspect.isfunction(value):
            yield f"{name}.{inner}{signature(value)}"
        elif isinstance(value, property | functools.cached_property):
            yield f"{name}.{inner}"


def described(name, member):
    if inspect.ismodule(member):
        for inner in member.__all__:
            yield from described(f"{name}.{inner}", getattr(member, inner))
    elif inspect.isclass(member):
        yield from described_class(name, member)
    else:
        yield name + (signature(member) if callable(member) else "")


def listing():
    return "".join(f"{line}\n" for line in described("fewest", fewest))


def test_the_public_api_is_as_recorded():
    assert listing() == SNAPSHOT.read_text()


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_a_public_module_has_only_its_public_names(module):
    assert {name for name in vars(module) if name[0] != "_"} <= set(module.__all__)
    classes = filter(inspect.isclass, (getattr(module, name) for name in module.__all__))
    assert {kind.__module__ for kind in classes} <= {module.__name__}


if __name__ == "__main__":
    SNAPSHOT.write_text(listing())
