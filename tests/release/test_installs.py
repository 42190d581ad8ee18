"""A wheel, and pip on the repository, each into a new virtual environment."""

import subprocess
import sys
import zipfile

import pytest


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def venv(tmp_path):
    """The folder of a new environment's programs."""
    run(sys.executable, "-m", "venv", "venv", folder=tmp_path)
    return tmp_path / "venv" / "bin"


def test_the_wheel_is_whole_and_works_without_torch(
    pytestconfig, tmp_path, venv, answers_as_the_source_does
):
    root = pytestconfig.rootpath
    run(venv / "pip", "wheel", "--no-deps", root, folder=tmp_path)
    [wheel] = tmp_path.glob("pragcolor-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    code = run("git", "ls-files", "pragcolor_gui", "training", folder=root).splitlines()
    data = run("git", "ls-files", "models", "resources", folder=root).splitlines()
    assert {*code, *(f"pragcolor_gui/{name}" for name in data)} <= packed

    run(venv / "pip", "install", wheel, folder=tmp_path)
    assert "torch" not in run(venv / "pip", "list", folder=tmp_path)
    answers_as_the_source_does(venv / "pragcolor")


@pytest.mark.timeout(1800)  # It may have to download torch.
def test_an_install_from_git_answers_and_trains(
    pytestconfig, tmp_path, venv, answers_as_the_source_does, survey_data
):
    """It installs the last commit, so commit first."""
    # Older versions of pip take a URL with no host for a path.
    url = pytestconfig.rootpath.as_uri().replace("file://", "git+file://localhost")
    source = f"pragcolor[train] @ {url}"
    run(venv / "pip", "install", source, folder=tmp_path)
    answers_as_the_source_does(venv / "pragcolor", count=3)

    training = ["-m", "training", "--model", "paper", "--data", survey_data, "--out", "mine"]
    run(venv / "python", *training, folder=tmp_path)
    answer = run(venv / "pragcolor", "suggest", "red", "darker", "--model", "mine", folder=tmp_path)
    assert len(answer.splitlines()) == 10
