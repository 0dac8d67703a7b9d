"""Imports run one way."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import pipeline

ROOT = Path(pipeline.__file__).parent
SOURCES = [*ROOT.rglob("*.py"), *ROOT.with_name("cardpress").rglob("*.py")]

# From the top down. A package may import those in lower rows, and none in its own.
LAYERS = [
    {"cli"},
    {"cardpress"},
    {"preview"},
    {"building", "editing", "diffing"},
    {"games"},
    {"targets", "preflight"},
    {"typesetting"},
    {"drawing", "words"},
    {"sources", "manifest", "workers"},
    {"errors"},
    {"findings"},
    {"frozen", "locking", "resources", "wording", "__init__", "__version__"},
]
DEPTH = {name: depth for depth, layer in enumerate(LAYERS) for name in layer}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def layer_of(name):
    return {"pipeline": name[1:2], "cardpress": ["cardpress"]}.get(name[0], [])


def test_imports_run_one_way():
    wrong = [
        f"{path.relative_to(ROOT.parent)} imports {'.'.join(name)}"
        for path in SOURCES
        if path.name != "__main__.py"
        for own in layer_of(path.relative_to(ROOT.parent).with_suffix("").parts)
        for name in imports_of(path)
        for other in layer_of(name)
        if other != own and DEPTH[other] <= DEPTH[own]
    ]
    assert wrong == []


def test_the_tests_can_be_collected_without_the_modules_of_unix():
    script = (
        "import sys, pytest; sys.modules.update(dict.fromkeys(sys.argv[1:]));"
        "sys.exit(pytest.main(['--co', '-qq', '--assert=plain', '-p', 'no:cacheprovider']))"
    )
    command = [sys.executable, "-c", script, "resource", "pty", "fcntl"]
    done = subprocess.run(command, cwd=ROOT.parent, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("game", "other"), [("knock_twice", "doubletalk"), ("doubletalk", "knock_twice")]
)
def test_the_games_know_nothing_of_each_other(game, other):
    paths = (ROOT / "games" / game).rglob("*.py")
    assert [path for path in paths if any(other in name for name in imports_of(path))] == []


def test_a_build_does_not_load_what_other_commands_need(knock_twice):
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules));"
        "from pipeline.cli import main; main()"
    )
    flags = ["--out", knock_twice.path / "build", "--only", "invitation-cards", "--target", "home"]
    done = subprocess.run(
        [sys.executable, "-c", script, "build", knock_twice.path, *flags, "--paper", "a4"],
        capture_output=True,
        text=True,
        check=True,
    )
    heavy = {"starlette", "uvicorn", "watchfiles", "openpyxl", "pikepdf", "pypdfium2", "jsonschema"}
    heavy |= {"icu4py", "pyphen", "concurrent.futures.process"}
    assert "reportlab" in done.stdout.split()
    assert heavy.isdisjoint(done.stdout.split())
