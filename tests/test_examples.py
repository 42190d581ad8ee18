"""Every `>>>` example, in the source and in the docs. Each runs in an empty folder."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def with_examples(*patterns):
    files = sorted(file for pattern in patterns for file in ROOT.glob(pattern))
    return [file.relative_to(ROOT).as_posix() for file in files if b">>> " in file.read_bytes()]


@pytest.fixture
def check(tmp_path, monkeypatch):
    def check(examples):
        runner = doctest.DocTestRunner(
            verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        )
        for example in examples:
            runner.run(example)
        assert runner.tries > 0
        assert runner.failures == 0

    monkeypatch.chdir(tmp_path)
    return check


@pytest.mark.parametrize("file", with_examples("pragcolor_gui/**/*.py"))
def test_the_examples_in_the_source(file, check):
    from pragcolor_gui import Engine

    module = import_module(file.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    check(doctest.DocTestFinder().find(module, extraglobs={"Engine": Engine, "engine": Engine()}))


@pytest.mark.parametrize("file", with_examples("README.md", "docs/*.md"))
def test_the_examples_in_the_docs(file, check):
    # A fence that closes an example is no part of its output.
    text = re.sub(r"^```.*", "", (ROOT / file).read_text(encoding="utf-8"), flags=re.MULTILINE)
    check([doctest.DocTestParser().get_doctest(text, {}, file, file, 0)])
