import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QColorSpace, QImage, QWheelEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.pictures.profiles import DISPLAY_P3
from pragcolor_gui.pictures.reading import read_picture

pytestmark = pytest.mark.usefixtures("instant_jobs")

GREEN, RED = (58, 125, 68), (230, 57, 70)
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40">
  <!-- #3a7d44 --><rect width="60" height="40" fill="#3a7d44"/>
  <circle id="abc" cx="30" cy="20" r="5" style="fill: hsl(0 0% 100%)"/>
</svg>"""


@pytest.fixture
def photo(tmp_path):
    """Green above, red below."""
    pixels = np.uint8([[GREEN], [RED]]).repeat(300, 0).repeat(900, 1)
    Image.fromarray(pixels).save(path := tmp_path / "photo.png")
    return path


@pytest.fixture
def notices(window):
    messages = []
    window.document.noticed.connect(lambda message, _is_problem: messages.append(message))
    return messages


@pytest.fixture
def view(user, photo):
    user.window.document.set_phrase("")
    drop_file(user, photo)
    return user.window.views["Picture"]


@pytest.fixture
def dialogs(monkeypatch):
    """Answers the save dialog with `name` or its own suggestion, and a question with `agrees`."""

    class Dialogs:
        name, agrees = None, True

    def answer(box):
        dialogs.asked.append(box.text())
        roles = QMessageBox.ButtonRole
        role = roles.AcceptRole if dialogs.agrees else roles.RejectRole
        next(each for each in box.buttons() if box.buttonRole(each) == role).click()

    def choose(_parent, _title, suggested, _filters, chosen):
        return str(dialogs.name or suggested), chosen

    dialogs = Dialogs()
    dialogs.asked = []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
    monkeypatch.setattr(QMessageBox, "exec", answer)
    return dialogs


def drop_file(user, path):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(path))])
    user.drop(mime)


def spot(view, across, down):
    """A point of the canvas, from shares of the subject's width and height."""
    size = view.subject.size
    point = QPointF(across * size.width(), down * size.height())
    return view.canvas.viewport.to_widget(point).toPoint()


def seen(view, across, down):
    return view.canvas.grab().toImage().pixelColor(spot(view, across, down)).getRgb()[:3]


def transformed(user, color, phrase):
    return tuple(user.window.document.engine.transform(np.uint8(color), phrase).tolist())


def test_a_dropped_photo_is_split_between_before_and_after(user, view):
    assert user.window.document.view == "Picture"
    assert seen(view, 0.8, 0.3) == GREEN
    user.say("darker")
    darker = transformed(user, GREEN, "darker")
    assert (seen(view, 0.3, 0.3), seen(view, 0.8, 0.3)) == (GREEN, darker)
    user.drag(view.canvas, spot(view, 0.5, 0.3), spot(view, 0.4, 0.3), spot(view, 0.1, 0.3))
    assert seen(view, 0.3, 0.3) == darker
    user.press("Ctrl+B")
    assert seen(view, 0.8, 0.3) == GREEN


def test_alternatives_and_explore_are_thumbnails(user, view):
    user.say("ocean")
    assert len(view.alternatives) == 10
    assert sum(each.probability for each in view.alternatives) == pytest.approx(1)
    top = seen(view, 0.8, 0.3)
    user.press("Alt+Up")
    assert seen(view, 0.8, 0.3) != top
    thumbnail = view.alternatives[-1].preview.pixelColor(20, 20).getRgb()[:3]
    assert thumbnail == pytest.approx(seen(view, 0.8, 0.3), abs=8)
    explored = view.previewer()("lighter").pixelColor(20, 20).getRgb()[:3]
    assert explored == pytest.approx(transformed(user, GREEN, "lighter"), abs=3)
    user.say("grayscale")
    assert [each.probability for each in view.alternatives] == [None]


def test_a_click_picks_an_average_and_the_picture_stays(user, view):
    user.say("darker")
    user.click(view.canvas, spot(view, 0.8, 0.8))
    assert user.window.document.state.reference.rgba8[:3] == RED
    assert user.window.document.view == "Picture"
    user.click(view.sidebar.area.buttons["11"])
    user.click(view.canvas, spot(view, 0.8, 0.5))
    assert GREEN[0] + 30 < user.window.document.state.reference.rgba8[0] < RED[0] - 15


def test_the_keyboard_picks_too(user, view):
    view.canvas.setFocus()
    user.press("Shift+Up", "Return")
    assert user.window.document.state.reference.rgba8[:3] == GREEN


def test_zooming_holds_the_point_under_the_pointer_and_dragging_pans(user, view):
    viewport, at = view.canvas.viewport, QPointF(spot(view, 0.5, 0.25))
    user.press(*["Ctrl+="] * 3)
    held, zoom = viewport.to_subject(at), viewport.zoom
    nothing = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(
        view.canvas, QWheelEvent(at, at, QPoint(), QPoint(0, 480), *nothing, False)
    )
    assert viewport.zoom > 2 * zoom
    assert (viewport.to_subject(at) - held).manhattanLength() < 0.01

    reference = user.window.document.state.reference
    user.drag(view.canvas, QPoint(100, 100), QPoint(130, 100), QPoint(160, 100))
    assert viewport.to_subject(at).x() == pytest.approx(held.x() - 60 / viewport.zoom)
    assert user.window.document.state.reference == reference
    assert view.canvas.frames[-1].crop.region.width() < 900
    user.press("Ctrl+9")
    assert viewport.room.contains(viewport.placed(viewport.whole).adjusted(1, 1, -1, -1))


def test_saving_suggests_a_new_name_and_writes_full_size(user, view, photo, dialogs):
    original = photo.read_bytes()
    user.say("warmer")
    user.press("Ctrl+S")
    expected = user.window.document.engine.transform(read_picture(photo).pixels, "warmer")
    assert np.array_equal(read_picture(photo.with_name("photo warmer.png")).pixels, expected)
    assert (photo.read_bytes(), dialogs.asked) == (original, [])


def test_a_loss_is_said_before_anything_is_written(user, view, tmp_path, dialogs):
    Image.new("CMYK", (9, 9)).save(tmp_path / "print.jpg")
    drop_file(user, tmp_path / "print.jpg")
    dialogs.name, dialogs.agrees = tmp_path / "out", False
    user.press("Ctrl+S")
    assert "CMYK" in dialogs.asked[0] and not list(tmp_path.glob("out*"))
    dialogs.agrees = True
    user.press("Ctrl+S")
    assert (tmp_path / "out.jpg").exists()


def test_a_phrase_that_gives_no_look_is_said_and_not_saved(user, view, tmp_path, dialogs, notices):
    dialogs.name = tmp_path / "out.png"
    user.say("the background darker")
    assert "background" in view.notes[0] and not view.alternatives
    user.press("Ctrl+S")
    assert "background" in notices[-1] and not dialogs.name.exists()


def test_looks_stack_undo_and_export_as_one(user, view, tmp_path, dialogs):
    user.say("darker")
    user.press("Ctrl+Return")
    darker = transformed(user, GREEN, "darker")
    assert (user.window.document.state.phrase, seen(view, 0.3, 0.3)) == ("", darker)
    user.press("Ctrl+Z")
    assert (user.window.document.state.phrase, seen(view, 0.3, 0.3)) == ("darker", GREEN)
    user.press("Ctrl+Shift+Z")
    user.say("inverted")
    assert delta_e(np.array(seen(view, 0.8, 0.3)) / 255, 1 - np.array(darker) / 255) < 1

    user.press("Ctrl+E")
    lines = (tmp_path / "darker then inverted.cube").read_text(encoding="utf-8").splitlines()
    assert lines[0] == 'TITLE "darker, then inverted"'
    assert list(map(float, lines[2].split())) == pytest.approx([1, 1, 1], abs=1e-3)
    dialogs.agrees = False
    assert not user.window.close()
    assert "not saved" in dialogs.asked[0]


def test_main_colors_become_a_palette(user, view):
    user.click(view.sidebar.buttons["picture_palette"])
    palette = user.window.palettes.library.palette
    assert palette.name == "photo"
    assert {swatch.color.rgba8[:3] for swatch in palette.swatches} == {GREEN, RED}


def test_a_pasted_wide_picture_keeps_its_space(user, view, tmp_path, dialogs):
    image = QImage(40, 30, QImage.Format.Format_ARGB32)
    image.fill(QColor(20, 230, 20))
    image.setColorSpace(QColorSpace.fromIccProfile(DISPLAY_P3.profile))
    QApplication.clipboard().setImage(image)
    user.choose("Paste Color, Colors or Picture")
    user.click(view.canvas, spot(view, 0.2, 0.2))
    assert user.window.document.state.reference.is_wide
    user.press("Ctrl+S")
    saved = read_picture(tmp_path / "Pasted picture copy.png")
    assert saved.pixels[0, 0].tolist() == [20, 230, 20] and not saved.space.has_srgb_gamut


def test_a_pasted_svg_is_shown_and_stays_vector(user, view, tmp_path, dialogs):
    QApplication.clipboard().setText(SVG)
    user.choose("Paste Color, Colors or Picture")
    user.say("darker")
    (darker,) = user.window.document.engine.look_colors(["#3a7d44"], "darker")
    assert (seen(view, 0.2, 0.3), seen(view, 0.8, 0.3)) == (GREEN, darker.rgba8[:3])
    user.click(view.canvas, spot(view, 0.45, 0.5))
    assert user.window.document.state.reference.hex == "#ffffff"
    dialogs.name = tmp_path / "logo"
    user.press("Ctrl+S")
    expected = SVG.replace('"#3a7d44"', f'"{darker.hex}"')
    assert (tmp_path / "logo.svg").read_bytes() == expected.encode()


@pytest.mark.parametrize(
    "paint", ['fill="#3a7d4480"', "fill='rgb(58 125 68 / 50%)'", 'style="fill: rgba(58,125,68,.5)"']
)
def test_a_translucent_paint_is_drawn_as_a_browser_would(user, view, paint):
    QApplication.clipboard().setText(SVG.replace('fill="#3a7d44"', paint))
    user.choose("Paste Color, Colors or Picture")
    user.click(view.canvas, spot(view, 0.2, 0.2))
    assert user.window.document.state.reference.rgba8 == pytest.approx((*GREEN, 128), abs=2)


def test_a_damaged_picture_gets_a_message_and_the_last_one_stays(user, view, photo, notices):
    (cut := photo.with_name("cut.png")).write_bytes(photo.read_bytes()[:300])
    drop_file(user, cut)
    assert '"cut.png" is damaged' in notices[-1]
    assert seen(view, 0.3, 0.3) == GREEN


@pytest.mark.parametrize("folder", ["", "missing"])
def test_quitting_offers_to_save_kept_looks_and_stays_if_that_fails(
    user, view, tmp_path, dialogs, folder
):
    user.say("darker")
    user.click(view.sidebar.buttons["continue"])
    dialogs.name = tmp_path / folder / "out.png"
    assert user.window.close() == dialogs.name.exists() == (not folder)
