"""Damaged and oversized files get a message, and nothing else ever escapes a reader."""

import contextlib
import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.files import read_palette
from pragcolor_gui.palettes.reading import MAX_BYTES
from pragcolor_gui.palettes.registry import FORMATS
from pragcolor_gui.palettes.storage import decode_palette, encode_palette
from pragcolor_gui.palettes.value import MAX_COLORS, Palette, Recipe, Swatch

EXTENSIONS = [each.extensions[0] for each in FORMATS if each.writer]
PALETTE = Palette(
    "Sea",
    (
        Swatch(
            Color.from_bytes(1, 2, 3),
            "Deep",
            "Blues/Dark",
            recipe=Recipe(Color.from_bytes(0, 0, 0), "pale", 1, 0),
        ),
        Swatch(Color.from_bytes(200, 220, 240, 128), "Foam"),
    ),
)


def zipped(data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("Swatches.json", data)
    return packed.getvalue()


def doubling_groups():
    groups = {"g0": {"a": {"$value": "#fff"}} | {f"$note{n}": 0 for n in range(100)}}
    for n in range(1, 40):
        groups[f"g{n}"] = {side: {"$extends": f"{{g{n - 1}}}"} for side in "ab"}
    return json.dumps(groups)


REFUSALS = {
    "empty": (".gpl", lambda: "", "is empty"),
    "unknown extension": (".docx", lambda: "x", "Use one of .ase"),
    "another format": (".ase", lambda: "GIMP Palette", "not an Adobe"),
    "no colors": (".css", lambda: "p { margin: 0 }", "no color"),
    "not text": (".gpl", lambda: "GIMP Palette\n0 0 0".encode("utf-16-le"), "not text"),
    "cut SVG": (".svg", lambda: '<svg><g fill="red">', "cut short"),
    "cut JASC": (".pal", lambda: "JASC-PAL\n0100\n2\n1 2 3\n", "fewer colors"),
    "missing comma": (".json", lambda: '{"a": "#fff"\n"b": "#000"}', "line 2"),
    "too much JSON": (".json", lambda: "[" + "{}," * 800_000 + "0]", "100,000"),
    "HSL columns": (".csv", lambda: "name,h,s,l\nSea,200,50,50", "Add a hex column"),
    "too wide": (".csv", lambda: "hex" + "," * 20_000 + "\n#fff", "20,000 columns"),
    "too large": (".hex", lambda: b" " * (MAX_BYTES + 1), "20 MB"),
    "zip bomb": (".swatches", lambda: zipped(b" " * (MAX_BYTES + 1)), "20 MB"),
    "too many": (".hex", lambda: "#fff\n" * (MAX_COLORS + 1), "100,000"),
    "deep JSON": (".tokens.json", lambda: '{"a":' * 65 + "1" + "}" * 65, "64 deep"),
    "deep zipped JSON": (".swatches", lambda: zipped("[" * 100_000), "64 deep"),
    "deep CSS": (".css", lambda: "a{" * 65 + "--a:red" + "}" * 65, "64 deep"),
    "endless group": (".tokens.json", lambda: '{"a": {"b": {"$extends": "{a}"}}}', "64 deep"),
    "doubling groups": (".tokens.json", doubling_groups, "100,000"),
    "huge number": (".css", lambda: "a { --a: rgb(" + "9" * 9000 + " 0 0) }", "no color"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals_name_the_cause(read, case):
    extension, contents, cause = REFUSALS[case]
    with pytest.raises(PragColorError, match=cause):
        read(extension, contents())


def test_nesting_at_the_limit_is_read(read):
    assert read(".tokens.json", '{"a":' * 63 + '{"$value": "#fff"}' + "}" * 63).palette.swatches


def test_css_variables_that_double_are_stopped(read):
    doubling = "".join(f"--v{n + 1}: var(--v{n}) var(--v{n});" for n in range(60))
    reading = read(".css", f":root {{ --ok: red; --v0: 1; {doubling} --x: rgb(var(--v60)) }}")
    assert "too long" in reading.skipped[-1]


def test_token_aliases_that_double_are_stopped(read):
    doubling = {f"v{n + 1}": {"$value": f"rgb({{v{n}}} {{v{n}}})"} for n in range(60)}
    reading = read(".tokens.json", json.dumps({"v0": {"$value": "#fff"}} | doubling))
    assert "too long" in reading.skipped[-1]


def test_a_missing_file_or_a_folder(tmp_path):
    (tmp_path / "folder.ase").mkdir()
    for name in ("missing.ase", "folder.ase"):
        with pytest.raises(PragColorError, match="Cannot open"):
            read_palette(tmp_path / name)


@pytest.mark.parametrize("extension", [".ase", ".aco", ".swatches", ".tokens.json", ".css"])
def test_a_file_cut_short_never_passes_for_a_smaller_palette(read, written, extension):
    data = written(extension, PALETTE)
    for length in range(len(data)):
        with contextlib.suppress(PragColorError):
            assert len(read(extension, data[:length]).palette.swatches) == 2, length


splices = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 4), st.binary(max_size=4)), min_size=1, max_size=4
)


def corrupted(data, changes):
    for where, removed, added in changes:
        at = int(where * len(data))
        data = data[:at] + added + data[at + removed :]
    return data


@pytest.mark.parametrize("extension", EXTENSIONS)
@settings(max_examples=120)
@given(changes=splices)
def test_corrupt_files_are_read_or_refused(read, written, extension, changes):
    try:
        assert read(extension, corrupted(written(extension, PALETTE), changes)).palette.swatches
    except PragColorError as error:
        assert "\n" not in str(error)


KEYS = (
    "a b $value $type $ref $extends $root $extensions org.pragcolor order name value type hex "
    "colorSpace components alpha swatches hue saturation brightness colorProfiles colorProfile "
    "r g h s l $themes"
)
TEXTS = "color srgb oklch hsl none #fff rgba({a},1) $a.b {a} {a.b} #/a #/a/$value/0 \ud800"
documents = st.recursive(
    st.none() | st.floats() | st.integers() | st.sampled_from(TEXTS.split()),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner)
    ),
    max_leaves=12,
)


@settings(max_examples=200)
@given(document=documents)
def test_any_json_is_read_or_refused(read, document):
    for extension, data in (
        (".tokens.json", json.dumps({"a": document, "b": {"$type": "color", "$value": document}})),
        (".swatches", zipped(json.dumps({"swatches": [document], "colorProfiles": document}))),
    ):
        with contextlib.suppress(PragColorError):
            assert encode_palette(read(extension, data).palette)


@given(changes=splices)
def test_a_corrupt_stored_palette_is_read_or_refused(changes):
    with contextlib.suppress(PragColorError):
        palette = decode_palette(corrupted(encode_palette(PALETTE), changes))
        assert decode_palette(encode_palette(palette)) == palette
