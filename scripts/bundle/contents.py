"""What goes into the executables."""

import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from scripts.bundle import ROOT, Entry

# Each brings a large or copyleft system library, and the app uses none of them.
_UNUSED = ["PySide6.QtNetwork", "_hashlib", "_ssl", "curses", "readline", "sqlite3", "tkinter"]
_UNUSED.append("multiprocessing")  # If it is there, PyInstaller imports it at every launch.
_UNUSED += ["PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageQt"]
# Qt's translations, since the app is in English, and Windows' software OpenGL, which is 20 MB.
_UNUSED_FILES = (".qm", "opengl32sw.dll")


def own_modules() -> list[str]:
    """All of them: commands and formats are imported by name, where PyInstaller cannot follow."""
    files = ROOT.glob("pragcolor_gui/**/[!_]*.py")
    return [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files]


def dependencies() -> dict[str, metadata.Distribution]:
    """The app's dependencies in pyproject.toml, and theirs, by name."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    found: dict[str, metadata.Distribution] = {}
    pending = list(project["dependencies"])
    while pending:
        requirement = Requirement(pending.pop())
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            package = metadata.distribution(requirement.name)
            if found.setdefault(package.name, package) is package:
                pending += package.requires or []
    return found


def unwanted_modules() -> list[str]:
    """All else that is installed, so that no library's optional import can drag it in."""
    wanted = {"pragcolor", *dependencies()}
    return _UNUSED + [
        module
        for module, packages in metadata.packages_distributions().items()
        if wanted.isdisjoint(packages) and module not in sys.stdlib_module_names
    ]


def trimmed(entries: list[Entry], work_folder: str) -> list[Entry]:
    """Without unused files, and Python's debugging symbols."""
    kept = [entry for entry in entries if not entry[0].endswith(_UNUSED_FILES)]
    return [(name, _stripped(source, work_folder), kind) for name, source, kind in kept]


def _stripped(source: str, work_folder: str) -> str:
    """Only the interpreter's own files: stripping NumPy's libraries breaks them."""
    path = Path(source)
    is_pythons = path.name.startswith("libpython") or path.parent.name == "lib-dynload"
    if sys.platform != "linux" or not is_pythons:
        return source
    copy = Path(work_folder, path.name)
    subprocess.run(["strip", "--strip-debug", "-o", copy, source], check=True)
    return str(copy)
