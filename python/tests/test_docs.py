"""The examples in the docstrings and in the manual print what they show."""

import doctest
import importlib
import pkgutil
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


def documented():
    modules = [
        importlib.import_module(f"fewest.{found.name}")
        for found in pkgutil.iter_modules(fewest.__path__)
    ]
    members = [
        getattr(module, name)
        for module in [fewest, *modules]
        if not module.__name__.endswith("_native")
        for name in getattr(module, "__all__", [])
    ]
    return [fewest, *(member for member in members if not isinstance(member, str))]


def run(text, name):
    test = doctest.DocTestParser().get_doctest(text, {"fewest": fewest, "np": np}, name, name, 0)
    return doctest.DocTestRunner(optionflags=FLAGS).run(test)


@pytest.mark.parametrize("member", documented(), ids=lambda member: member.__name__)
def test_every_public_name_has_a_docstring_whose_examples_hold(member):
    assert member.__doc__
    result = run(member.__doc__, member.__name__)
    assert result.failed == 0
    assert result.attempted > 0 or isinstance(member, type)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual_holds(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = run("\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text(), re.S)), page.name)
    assert result.failed == 0 < result.attempted
