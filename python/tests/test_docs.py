"""The examples in the docstrings and in the manual print what they show."""

import doctest
import inspect
import re
from pathlib import Path

import fewest
import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = [
    page for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")] if ">>> " in page.read_text()
]


def documented(name, member):
    """`member` and every public module, class, function and method in it, with their names."""
    yield pytest.param(name, member, id=name)
    if inspect.ismodule(member):
        inner = {key: getattr(member, key) for key in member.__all__}
    else:
        inner = vars(member) if inspect.isclass(member) else {}
    for key, value in inner.items():
        if key[0] != "_" and (callable(value) or inspect.ismodule(value)):
            yield from documented(f"{name}.{key}", value)


def run(text, name):
    test = doctest.DocTestParser().get_doctest(text, {"fewest": fewest, "np": np}, name, name, 0)
    return doctest.DocTestRunner(optionflags=FLAGS).run(test)


@pytest.mark.parametrize(("name", "member"), list(documented("fewest", fewest)))
def test_every_public_name_has_an_example_that_holds(name, member):
    result = run(member.__doc__, name)
    assert result.failed == 0 < result.attempted


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual_holds(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = run("\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text(), re.S)), page.name)
    assert result.failed == 0 < result.attempted
