"""The license texts of everything that the executables carry, gathered into one file."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from scripts.bundle import ROOT, Entry
from scripts.bundle.contents import dependencies

_NOTICE = re.compile(
    r"(licen[cs]e|copying|notice|thirdpartynotices)[^/]*(?<!\.py)(?<!\.pyc)$", re.I
)
# Qt's wheels carry no license text, so we keep it.
_QT_PACKAGES = ("PySide6_Essentials", "shiboken6")
_QT_LICENSES = Path(__file__).with_name("licenses")


def write(folder: str, bundled: list[Entry]) -> str:
    """Write the file into `folder`, and return its path."""
    sections = [*_python_parts(), *_system_libraries(bundled), *_conda_libraries(bundled)]
    path = Path(folder, "THIRD_PARTY_LICENSES.txt")
    with path.open("w", encoding="utf-8") as out:
        for title, files in sections:
            if not files:
                raise SystemExit(f"{title} has no license text, so it cannot be bundled.")
            print("=" * 78, title, "=" * 78, sep="\n", file=out)
            for file in files:
                print(file.read_text(encoding="utf-8", errors="replace"), file=out)
    return str(path)


def _python_parts() -> Iterator[tuple[str, list[Path]]]:
    yield "PragColor", [ROOT / "LICENSE"]
    yield "Qt and Qt for Python (PySide6, shiboken6)", sorted(_QT_LICENSES.iterdir(), reverse=True)
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))  # the second on Windows
    names = ("LICENSE.txt", "LICENSE_PYTHON.txt")  # the second in conda
    yield "Python", [file for home in homes for name in names for file in home.glob(name)]
    for name, package in sorted(dependencies().items()):
        if name not in _QT_PACKAGES:
            files = [file for file in package.files or [] if _NOTICE.search(file.name)]
            yield f"{name} {package.version}", [Path(str(file.locate())) for file in files]


def _system_libraries(bundled: list[Entry]) -> Iterator[tuple[str, list[Path]]]:
    """The libraries that PyInstaller copied from a Debian or Ubuntu build machine."""
    patterns = [f"*/{Path(source).name}" for _, source, _ in bundled if _is_system_library(source)]
    if not patterns or not shutil.which("dpkg-query"):
        return
    owners = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True).stdout
    shared_texts: set[str] = set()
    for package in sorted(set(re.findall(r"^([\w.+-]+):", owners, re.MULTILINE))):
        notice = Path("/usr/share/doc", package, "copyright")
        text = notice.read_text(encoding="utf-8", errors="replace")
        shared_texts.update(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text))
        yield package, [notice]
    files = sorted({Path(name).resolve() for name in shared_texts})
    yield "Licenses that the system libraries refer to", list(filter(Path.is_file, files))


def _conda_libraries(bundled: list[Entry]) -> Iterator[tuple[str, list[Path]]]:
    """The libraries that a conda Python brings as packages of their own, such as libffi."""
    sources = {Path(source) for _, source, _ in bundled}
    for record in sorted(Path(sys.base_prefix).glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        files = (Path(sys.base_prefix, file) for file in package["files"])
        if package["name"] != "python" and not sources.isdisjoint(files):
            texts = Path(package["extracted_package_dir"]).glob("info/licenses/**/*")
            yield f"{package['name']} {package['version']}", sorted(filter(_is_plain_text, texts))


def _is_plain_text(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() not in (".docx", ".rtf")


def _is_system_library(source: str) -> bool:
    return source.startswith(("/lib/", "/usr/lib/")) and "/python3" not in source
