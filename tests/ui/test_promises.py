"""Whatever the released app stored opens whole in this one."""

import json
import shutil

import pytest

from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.value import Recipe
from pragcolor_gui.state.values import Sliders, Stop
from tests.ui.user import User

# In the first release's formats, with a value that is not the default in every field.
SETTINGS = {
    "format": 1,
    "state": {
        "reference": "#102030",
        "phrase": "a bit paler",
        "settings": {"lam": 0.8, "strength": 1.5},
        "slot": 2,
        "trail": [
            {
                "reference": "#40506080",
                "phrase": "darker",
                "settings": {"lam": 0.1, "strength": 0.5},
                "slot": 7,
            }
        ],
        "model": "paper",
        "target": "#aabbcc",
        "background": "#fffff0",
        "contrast_on": "custom",
    },
    "preferences": {
        "notation": "hsl()",
        "theme": "dark",
        "channels": "OKLCH",
        "tab": "Why",
        "explore_view": "Map",
        "family": "hue",
        "recent": ["#102030", "#405060"],
    },
}
PALETTE = {
    "format": "pragcolor-palette",
    "version": 1,
    "name": "Shore",
    "colors": [
        {"name": "Kelp", "hex": "#20402080", "group": "Sea/Deep", "approximate": True},
        {
            "name": "",
            "hex": "#c0a080",
            "locked": True,
            "recipe": {"reference": "#d09040", "phrase": "paler", "strength": 0.5, "lambda": 0.25},
        },
    ],
}


def read(path):
    return json.loads(path.read_bytes())


def stored_colors(window):
    """The palette on show, spelled as the first release stored it."""

    def stored(swatch):
        recipe = swatch.recipe and {
            "reference": swatch.recipe.reference.hex,
            "phrase": swatch.recipe.phrase,
            "strength": swatch.recipe.strength,
            "lambda": swatch.recipe.lam,
        }
        flags = {"approximate": swatch.approximate, "locked": swatch.locked}
        extras = {"group": swatch.group, "recipe": recipe, **flags}
        return {"name": swatch.name, "hex": swatch.color.hex} | {
            k: v for k, v in extras.items() if v
        }

    return list(map(stored, window.palettes.library.palette.swatches))


def assert_opens_whole(launch, home, settings, palette):
    """Twice, so that what this version writes back is held to the same."""
    for _ in range(2):
        window = launch()
        assert not window.workspace.notices.problem.isVisible()
        assert window.palettes.library.palette.name == palette["name"]
        assert stored_colors(window) == palette["colors"]
        window.close()
        saved = read(home / "config" / "settings.json")
        assert saved["state"] == settings["state"]
        assert saved["preferences"] | {"geometry": ""} == settings["preferences"] | {"geometry": ""}
    return window


def test_the_first_formats_open_whole(launch, home):
    for name, content in {
        "config/settings.json": SETTINGS,
        "data/palettes/0a.json": PALETTE,
    }.items():
        (home / name).parent.mkdir(parents=True)
        (home / name).write_bytes(json.dumps(content).encode())
    window = assert_opens_whole(launch, home, SETTINGS, PALETTE)
    earlier = Color.from_bytes(0x40, 0x50, 0x60, 0x80)
    assert window.document.state.trail == (Stop(earlier, "darker", Sliders(0.1, 0.5), 7),)
    recipe = window.palettes.library.palette.swatches[1].recipe
    assert recipe == Recipe(Color.from_bytes(0xD0, 0x90, 0x40), "paler", 0.5, 0.25)


@pytest.fixture
def released(shared):
    return shared / "released"


def test_the_released_settings_and_palettes_open_whole(launch, home, released):
    (home / "config").mkdir()
    shutil.copyfile(released / "settings.json", home / "config" / "settings.json")
    shutil.copytree(
        released / "palettes", home / "data" / "palettes", copy_function=shutil.copyfile
    )
    (home / "data" / "palettes").chmod(0o755)
    current = read(released / "palettes" / "index.json")["current"]
    palette = read(released / "palettes" / f"{current}.json")
    assert_opens_whole(launch, home, read(released / "settings.json"), palette)


def test_a_released_team_model_opens_with_its_own_word(launch, released):
    window = launch(model=str(released / "team-model"))
    user, document = User(window), window.document
    user.set_color("#5a8cbe")
    user.say("harbor night")
    assert "your team's examples" in window.workspace.reading.content.source.text()
    assert len(document.outcome.candidates) == 10
    assert sum(document.outcome.result.srgb) < sum(document.state.reference.srgb)
    for keys in ("Ctrl+2", "Ctrl+3", "F7", "F8", "F6"):
        user.press(keys)
        user.finish_jobs()
    assert not window.workspace.notices.problem.isVisible()
