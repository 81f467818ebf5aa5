"""The public names and their signatures are promised for good, so a change must be deliberate.

To accept one, run this file as a script.
"""

import dataclasses
import inspect
import typing
from pathlib import Path

import fewest

SNAPSHOT = Path(__file__).with_name("api.txt")


def signature(function):
    found = inspect.signature(function)
    bare = [part.replace(annotation=part.empty) for part in found.parameters.values()]
    options = [
        part.annotation for part in found.parameters.values() if part.kind is part.VAR_KEYWORD
    ]
    return " ".join([str(found.replace(parameters=bare, return_annotation=found.empty)), *options])


def described(name, member):
    if inspect.ismodule(member):
        for inner in member.__all__:
            yield from described(f"{name}.{inner}", getattr(member, inner))
        for inner, options in sorted(vars(member).items()):
            if typing.is_typeddict(options):
                yield f"{name}: {inner} has {', '.join(sorted(options.__annotations__))}"
    elif dataclasses.is_dataclass(member):
        fields = [part.name for part in dataclasses.fields(member) if part.name[0] != "_"]
        yield f"{name} has {', '.join(fields)}"
    elif inspect.isclass(member):
        yield f"{name}({member.__base__.__name__})"
    else:
        yield name + (signature(member) if callable(member) else "")
    if inspect.isclass(member):
        for inner, value in vars(member).items():
            is_public = inner[0] != "_" or (
                inner == "__init__" and not dataclasses.is_dataclass(member)
            )
            if is_public and (inspect.isfunction(value) or isinstance(value, property)):
                yield from described(f"{name}.{inner}", value)


def listing():
    return "".join(f"{line}\n" for line in described("fewest", fewest))


def test_the_public_api_is_as_recorded():
    assert listing() == SNAPSHOT.read_text()


if __name__ == "__main__":
    SNAPSHOT.write_text(listing())
