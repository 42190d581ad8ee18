import json

import pytest
from PIL import Image

CSS = ":root {\n  --red: #f00;\n  --danger: var(--red);\n}\na { color: rgb(255 0 0 / 50%) }\n"


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site.css").write_bytes(CSS.encode())
    return tmp_path / "site.css"


def test_without_an_output_it_lists_the_changes(pragcolor, site):
    assert pragcolor("recolor", site, "inverted").out.splitlines()[:2] == [
        "#f00 → #0ff  line 2 / --red",
        "rgb(255 0 0 / 50%) → rgb(0 255 255 / 50%)  line 5 / a / color",
    ]
    assert site.read_text() == CSS


def test_it_writes_and_prints_json(pragcolor, site):
    answer = json.loads(pragcolor("recolor", site, "inverted", "-o", site, "--json").out)
    assert [(each["name"], each["hex"]) for each in answer["colors"]] == [
        ("--red", "#00ffff"),
        ("--danger", "#00ffff"),
    ]
    assert (answer["changes"][0]["before"], len(answer["changes"])) == ("#ff0000", 2)
    assert site.read_text() == CSS.replace("f00", "0ff").replace("255 0 0", "0 255 255")


def test_an_svg_stays_vector_and_a_picture_stays_a_picture(pragcolor, tmp_path):
    (tmp_path / "a.svg").write_text('<svg><path d="M0 0" fill="#808080"/></svg>')
    Image.new("RGB", (2, 2), "#808080").save(tmp_path / "a.png")
    for kind in ("svg", "png"):
        pragcolor("recolor", tmp_path / f"a.{kind}", "darker", "-o", tmp_path / f"b.{kind}")
    fill = (tmp_path / "b.svg").read_text().removeprefix('<svg><path d="M0 0" fill="#')[:6]
    with Image.open(tmp_path / "b.png") as picture:
        assert tuple(bytes.fromhex(fill)) == pytest.approx(picture.getpixel((0, 0)), abs=2)
    assert fill < "808080"


@pytest.mark.parametrize(
    ("phrase", "out", "cause"), [("zzyzx", "b.css", "zzyzx"), ("darker", "b.gpl", "export")]
)
def test_bad_input_writes_nothing(pragcolor, site, phrase, out, cause):
    status, _, (line,) = pragcolor("recolor", site, phrase, "-o", site.with_name(out))
    assert (status, cause in line, list(site.parent.iterdir())) == (2, True, [site])
