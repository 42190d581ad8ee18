"""What can be checked about macOS without a Mac."""

import os
import plistlib
import re
import subprocess
import sys

import pytest

from scripts.bundle import platforms
from tests.release.tracing import STRACE, socket_families
from tests.release.users import ROOT

UV = [sys.executable, "-m", "uv", "--quiet", "pip"]


def resolved(processor, *options):
    """The packages for the app and its tests on the oldest macOS, from wheels alone."""
    target = ["--python-platform", f"{processor}-apple-darwin", "--only-binary", ":all:"]
    command = [*UV, "compile", ROOT / "pyproject.toml", *target, *options]
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": platforms.OLDEST_MACOS}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return dict(re.findall(r"^([\w-]+)==(\S+)", done.stdout, re.MULTILINE))


@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
def test_the_app_and_its_tests_install_on_the_oldest_macos(processor):
    packages = resolved(processor, "--extra", "test")
    assert {"onnxruntime", "pyside6-essentials", "pytest"} <= set(packages)
    assert "torch" not in packages


def test_the_oldest_onnxruntime_works_and_sends_nothing(tmp_path):
    """Linux's build of the oldest version that a Mac may get."""
    oldest = resolved("x86_64", "--resolution", "lowest-direct")["onnxruntime"]
    packages, home, trace = tmp_path / "packages", tmp_path / "home", tmp_path / "trace"
    install = ["install", "--no-deps", "--target", packages, f"onnxruntime=={oldest}"]
    subprocess.run([*UV, *install], check=True)
    home.mkdir()

    def run(*command):
        # Not our environment, in which CI would silence onnxruntime.
        options = {"env": {"PYTHONPATH": packages, "HOME": home}, "cwd": ROOT, "text": True}
        done = subprocess.run(command, capture_output=True, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    version = "import pragcolor_gui, onnxruntime; print(onnxruntime.__version__)"
    assert run(sys.executable, "-c", version).strip() == oldest
    tests = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/inference"]
    run(*STRACE, "-o", trace, sys.executable, *tests)
    assert str(packages / "onnxruntime") in trace.read_text()
    assert socket_families(trace.read_text()) <= {"AF_UNIX"}
    assert list(home.iterdir()) == []


def test_finder_offers_the_app_for_themes_palettes_and_pictures():
    properties = plistlib.loads(plistlib.dumps(platforms.macos_properties()))
    kinds = properties["CFBundleDocumentTypes"]
    extensions = {extension for kind in kinds for extension in kind["CFBundleTypeExtensions"]}
    assert {"ase", "css", "scss", "json", "svg", "png", "jpg", "webp", "tiff"} <= extensions
    assert all(extension.isalnum() for extension in extensions)
    assert {kind["LSHandlerRank"] for kind in kinds} == {"Alternate"}


@pytest.mark.parametrize(
    ("wheels", "oldest"),
    [
        (["Tag: py3-none-any", "Tag: cp311-cp311-macosx_10_9_x86_64"], "13.0"),
        (["Tag: cp311-cp311-macosx_14_0_arm64", "Tag: cp310-abi3-macosx_13_0_universal2"], "14.0"),
    ],
)
def test_the_bundle_asks_for_the_system_that_its_wheels_need(wheels, oldest):
    assert platforms.oldest_macos(wheels) == oldest
