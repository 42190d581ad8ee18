import pytest

from pragcolor_gui.palettes.files import read_palette, write_palette


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """For property tests, whose examples share their fixtures."""
    return tmp_path_factory.mktemp("palettes")


@pytest.fixture(scope="session")
def read(folder):
    """Read text or bytes as a file with the given extension."""

    def read(extension, contents):
        path = folder / f"in{extension}"
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return read_palette(path)

    return read


@pytest.fixture(scope="session")
def written(folder):
    """The bytes of a palette in the format of the given extension."""

    def written(extension, palette, **style):
        path = folder / f"out{extension}"
        path.unlink(missing_ok=True)
        write_palette(palette, path, **style)
        return path.read_bytes()

    return written
