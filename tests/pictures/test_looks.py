"""What a photographer would reject. These hold for any model that gets the words about right."""

import colorsys
import json
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from pragcolor_gui.color.contrast import WHITE, contrast_ratio
from pragcolor_gui.color.gamut import max_chroma
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import delta_e, srgb_to_oklab, srgb_to_oklch
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.engine import Engine
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.pictures.profiles import DISPLAY_P3
from pragcolor_gui.pictures.table import lattice
from tests.commands.conftest import pragcolor  # noqa: F401

DIRECTIONS = ["warmer", "cooler", "darker", "lighter", "vivid", "duller", "less blue"]
THINGS = ["ocean", "sunset", "forest", "hazelnut", "lavender", "like wet sand"]
SCOPED = [
    "the greens dustier",
    "the blues darker",
    "the shadows lighter",
    "cooler except skin tones",
]
OTHERS = ["faded", "more contrast", "10% lighter", "darker and warmer", "warmer, same hue"]
OTHERS += ["darker, same saturation", "bluer, same lightness", "darker except skin tones"]
OTHERS += ["the highlights darker", "skin tones lighter", "teal and orange", "less hazy"]
OTHERS += ["the shadows teal and the highlights orange"]
PHRASES = DIRECTIONS + THINGS + SCOPED + OTHERS

# The Monk Skin Tone Scale (Ellis Monk and Google, CC BY 4.0), then rosy, olive and ruddy skin.
SKIN = "f6ede4 f3e7db f7ead0 eadaba d7bd96 a07e56 825c43 604134 3a312a 292420"
SKIN += " f1c2b0 e0ac69 c68642 8d5524 d9a988 b5735c 4a2c20"
GRAYS = np.linspace(0, 1, 256)[:, None] * np.ones(3)
ANY = np.random.default_rng(0).random((2000, 3))


@pytest.fixture(scope="module")
def engine(studio):
    return Engine(studio)


def colors(text):
    return to_array([parse_color(f"#{each}") for each in text.split()])


def lightness(srgb):
    return srgb_to_oklab(srgb)[..., 0]


def wheel(saturation, value, count=72):
    return np.array([colorsys.hsv_to_rgb(hue / count, saturation, value) for hue in range(count)])


@pytest.mark.parametrize("phrase", PHRASES)
@pytest.mark.parametrize(("lam", "strength"), [(0.33, 1), (0, 2), (1, 2)])
def test_tones_stay_in_order_without_bands(engine, phrase, lam, strength):
    tuning = {"lam": lam, "strength": strength}
    steps = np.diff(lightness(engine.transform(GRAYS, phrase, **tuning)))
    assert steps.min() > 0
    levels = engine.transform(np.uint8(GRAYS * 255 + 0.5), phrase, **tuning).astype(int)
    assert np.abs(np.diff(levels, axis=0)).mean(axis=1).max() <= 4

    middles, along = wheel(0.8, 0.7, 17)[:, None], np.linspace(-1, 1, 41)[:, None]
    ramps = middles + along * np.where(along < 0, middles, 1 - middles)
    assert np.diff(lightness(engine.transform(ramps, phrase, **tuning))).min() > -0.002


@pytest.mark.parametrize("phrase", PHRASES)
def test_noise_near_gray_is_not_amplified(engine, phrase):
    noisy = GRAYS[16:240:16, None] + np.random.default_rng(0).normal(0, 3 / 255, (500, 3))

    def grain(pixels):
        return np.linalg.norm(srgb_to_oklab(pixels).std(axis=1), axis=-1)

    gains = grain(engine.transform(noisy, phrase)) / grain(noisy)
    assert gains.mean() < 1.25 and gains.max() < 1.75


@pytest.mark.parametrize("phrase", DIRECTIONS + THINGS + SCOPED)
def test_black_and_white_stay_put(engine, phrase):
    ends = np.uint8([[0, 0, 0], [255, 255, 255]])
    assert np.array_equal(engine.transform(ends, phrase, strength=2), ends)


def test_a_phrase_about_black_or_white_moves_it(engine):
    black, white = np.zeros(3), np.ones(3)
    assert engine.transform(black, "faded").min() > 0.05
    assert engine.transform(black, "less faded").max() < 0.002
    assert engine.transform(black, "the blacks lighter").min() > 0.02
    assert engine.transform(white, "the whites darker").max() < 0.98


@pytest.mark.parametrize("phrase", ["the blacks lighter", "the blacks darker", "the whites darker"])
def test_a_change_of_tone_leaves_grays_gray(engine, phrase):
    assert np.ptp(engine.transform(GRAYS, phrase), axis=1).max() < 1 / 255


@pytest.mark.parametrize("phrase", ["teal and orange", "the shadows cool, the highlights warm"])
def test_split_toning_shows_at_both_ends(engine, phrase):
    shadow, highlight = engine.transform(GRAYS[[56, 192]], phrase)
    assert shadow[2] > shadow[0] + 0.035 and highlight[0] > highlight[2] + 0.06


def test_less_haze_is_more_contrast(engine):
    assert lightness(engine.transform(ANY, "less hazy")).std() > 1.08 * lightness(ANY).std()


@pytest.mark.parametrize("phrase", THINGS)
def test_a_thing_shows_but_keeps_contrast_and_hues(engine, phrase):
    after = engine.transform(ANY, phrase)
    assert delta_e(ANY, after).mean() > 2
    assert lightness(after).std() > 0.85 * lightness(ANY).std()
    before = wheel(0.6, 0.7)
    after = engine.transform(before, phrase)
    opposites = [delta_e(each, np.roll(each, 36, axis=0)).mean() for each in (before, after)]
    assert opposites[1] > 0.65 * opposites[0]


def test_words_go_their_own_way_and_further_with_degree(engine):
    def shift(phrase):
        return (srgb_to_oklch(engine.transform(ANY, phrase)) - srgb_to_oklch(ANY)).mean(axis=0)

    darker = [shift(f"{degree} darker")[0] for degree in ("very", "", "slightly")]
    assert darker[0] < darker[1] < darker[2] < 0 < shift("lighter")[0]
    assert shift("duller")[1] < -0.01 < 0 < shift("vivid")[1]
    warm, sea = (engine.transform(GRAYS[128], phrase) for phrase in ("warmer", "ocean"))
    assert warm[0] > warm[2] + 0.03 and sea[2] > sea[0] + 0.03


@pytest.mark.parametrize("phrase", ["ocean", "darker", "the greens dustier"])
def test_the_look_never_jumps_as_lambda_moves(engine, phrase):
    looks = [engine.transform(ANY[:200], phrase, lam=lam) for lam in np.linspace(0, 1, 51)]
    assert delta_e(looks[1:], looks[:-1]).mean(axis=1).max() < 1


def test_a_scope_leaves_other_colors_alone_and_has_soft_edges(engine):
    before = wheel(0.6, 0.7, 360)
    moves = delta_e(before, engine.transform(before, "the greens dustier"))
    assert moves[100:140].min() > 3
    assert moves[220:].max() < 0.1 and moves[:30].max() < 0.1
    assert np.abs(np.diff(moves)).max() < 0.15 * moves.max()
    assert delta_e(GRAYS, engine.transform(GRAYS, "the greens dustier")).max() < 1


@pytest.mark.parametrize("change", ["cooler", "greener", "darker", "grayscale"])
def test_every_skin_tone_is_spared(engine, change):
    skin, others = colors(SKIN), colors("3a7d44 1a73e8 7b2cbf e6192e")
    phrase = f"{change} except skin tones"
    assert delta_e(skin, engine.transform(skin, phrase)).max() < 1.5
    assert delta_e(engine.transform(others, phrase), engine.transform(others, change)).max() < 2


def test_exact_operations_are_exact(engine):
    pixels = np.uint8(ANY * 255)
    assert np.array_equal(engine.transform(pixels, "inverted"), 255 - pixels)
    gray = engine.transform(pixels, "grayscale")
    assert np.ptp(gray, axis=1).max() == 0
    assert np.abs(lightness(gray / 255) - lightness(pixels / 255)).max() < 0.006


@pytest.mark.parametrize(
    ("kept", "axis", "error"), [("lightness", 0, 0.005), ("saturation", 1, 0.01), ("hue", 2, 2)]
)
def test_what_is_to_be_kept_is_kept(engine, kept, axis, error):
    before = ANY[srgb_to_oklch(ANY)[:, 1] > 0.05]
    after = engine.transform(before, f"darker and warmer, but keep the {kept}")
    misses = np.abs((srgb_to_oklch(after) - srgb_to_oklch(before) + 180) % 360 - 180)[:, axis]
    light, _, hue = srgb_to_oklch(after).T
    has_room = srgb_to_oklch(before)[:, 1] < max_chroma(light, hue, False)
    assert np.percentile(misses[has_room] if axis == 1 else misses, 99) < error
    assert delta_e(before, after).mean() > 1


@pytest.mark.parametrize("background", [WHITE, parse_color("#222")])
def test_a_contrast_holds_for_every_pixel(engine, background):
    after = engine.transform(np.uint8(ANY * 255), f"warmer, AA on {background.hex}")
    assert min(contrast_ratio(Color.from_bytes(*each), background) for each in after) >= 4.5


def test_a_wide_photo_stays_wide(engine):
    table = engine.look("slightly darker").table(engine.options(), DISPLAY_P3)
    assert DISPLAY_P3.to_srgb(table.apply(np.array([[0.1, 0.9, 0.1]]))).min() < -0.2
    (wide,) = engine.look_colors(["color(display-p3 0.1 0.9 0.1 / 0.5)"], "slightly darker")
    assert wide.is_wide and wide.alpha == 0.5


def test_single_colors_get_what_pixels_get(engine):
    before = [Color.from_srgb(each) for each in ANY[:100].tolist()]
    after = to_array(engine.look_colors(before, "sunset"))
    assert delta_e(after, engine.transform(to_array(before), "sunset")).max() < 1
    assert engine.look_colors(before, "sunset", strength=0) == before


@pytest.mark.parametrize("shape", [(5, 6), (5, 6, 1), (5, 6, 2), (5, 6, 3), (5, 6, 4), (0, 6, 3)])
@pytest.mark.parametrize("dtype", ["uint8", "uint16", ">u2", "float16", "float32", "float64"])
def test_the_same_shape_and_type_come_back(engine, shape, dtype):
    middle = 0.5 if "float" in dtype else np.iinfo(dtype).max // 2
    pixels = np.full(shape, middle, dtype)
    result = engine.transform(pixels, "darker")
    assert (result.shape, result.dtype) == (shape, pixels.dtype)
    assert (result[..., 0] < middle).all() and (pixels == middle).all()
    if shape[-1] in (2, 4):
        assert (result[..., -1] == middle).all()
    assert np.array_equal(engine.transform(pixels, "darker", strength=0), pixels)


@pytest.mark.parametrize(
    ("pixels", "phrase", "cause"),
    [
        (np.zeros((2, 2, 5), np.uint8), "darker", "NumPy array"),
        (np.zeros((2, 2, 3), np.int64), "darker", "int64"),
        (np.full((2, 2, 3), 200.0), "darker", "0 to 1"),
        (np.full((2, 2, 3), np.nan), "darker", "NaN"),
        (ANY, "the background darker", "cannot find .background"),
    ],
)
def test_bad_input_is_refused_with_its_cause(engine, pixels, phrase, cause):
    with pytest.raises(PragColorError, match=cause):
        engine.transform(pixels, phrase)


def test_the_paper_model_gives_a_look_too(paper):
    after = Engine(paper).transform(GRAYS, "darker")
    assert np.diff(lightness(after)).min() > 0 and after[128].max() < 0.495


@pytest.mark.parametrize(
    "phrase", ["very sunset", "the greens dustier", "warmer except skin tones"]
)
def test_other_programs_get_our_picture_from_the_cube(engine, pragcolor, tmp_path, phrase):  # noqa: F811
    run = pragcolor("lut", phrase, "-o", tmp_path / "look.cube", "--json")
    assert (run.status, json.loads(run.out)["size"]) == (0, 33)
    pixels = np.uint8(np.concatenate([ANY, GRAYS, lattice(4)]) * 255)[None]
    ours = engine.transform(pixels, phrase) / 255

    colour = pytest.importorskip("training.scoring").colour
    theirs = colour.read_LUT(tmp_path / "look.cube").apply(pixels / 255)
    assert delta_e(ours, theirs).mean() < 0.5
    assert theirs == pytest.approx(engine.transform(pixels / 255, phrase), abs=1e-5)

    if not shutil.which("ffmpeg"):
        pytest.skip("ffmpeg is not installed")
    Image.fromarray(pixels).save(tmp_path / "in.png")
    command = ["ffmpeg", "-v", "error", "-i", "in.png", "-vf", "lut3d=look.cube", "out.png"]
    subprocess.run(command, cwd=tmp_path, check=True)
    with Image.open(tmp_path / "out.png") as image:
        assert delta_e(ours, np.asarray(image) / 255).mean() < 0.5


def test_a_look_is_never_written_over_another_kind_of_file(pragcolor, tmp_path):  # noqa: F811
    (photo := tmp_path / "photo.png").write_bytes(b"pixels")
    run = pragcolor("lut", "warmer", "-o", photo)
    assert run.status == 2 and ".cube" in run.errors[0]
    assert photo.read_bytes() == b"pixels"
