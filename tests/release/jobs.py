"""Whole jobs, which every build must let its user do."""

from PIL import Image

from tests.desktop import wait_for
from tests.release.commands import THEME, lay_out_files


def do_all(user):
    lay_out_files(user.files)
    keep_a_color_and_come_back(user)
    recolor_a_theme(user)
    recolor_a_photo(user)


def keep_a_color_and_come_back(user):
    def exported(name):
        return user.ask("palette", user.save_as("ctrl+e", "Export Palette", name))["colors"]

    with user.window():
        swatches = user.suggest("#c2643c", "much dustier")
        third = swatches[2]
        user.click(third)
        wait_for(lambda: user.clipboard() == third, f"{third} on the clipboard")
        user.press("ctrl+d")
        kept = exported("first.ase")
        assert kept[-1]["hex"] == third

    with user.window():
        user.wait_to_see(*swatches)
        assert exported("again.ase") == kept
        user.pick_from_the_screen(third)
        user.wait_to_see(*user.swatches(third, "much dustier"))
        user.leave_dialog()


def recolor_a_theme(user):
    theme, expected = user.files / "theme.css", user.files / "expected.css"
    theme.chmod(0o666)  # The user may be another account.
    user.ask("recolor", theme, "a lot darker", "-o", expected)
    before, after = (user.ask("palette", file)["colors"][-1]["hex"] for file in (theme, expected))
    with user.window(theme):
        user.wait_to_see(before)
        user.say("a lot darker")
        user.wait_to_see(after)
        user.press("ctrl+s")
        user.wait_for_window("Save")
        assert theme.read_text() == THEME
        user.press("Return")
        wait_for(lambda: theme.read_bytes() == expected.read_bytes(), "the saved theme")
        user.leave_dialog()


def recolor_a_photo(user):
    photo, expected = user.files / "photo.png", user.files / "expected.png"
    Image.new("RGB", (640, 480), "#2a6f97").save(photo)
    original = photo.read_bytes()
    user.ask("recolor", photo, "like a faded postcard", "-o", expected)
    with user.window(photo):
        user.wait_to_see("#2a6f97")
        user.say("like a faded postcard")
        saved = user.save_as("ctrl+s", "Save Picture", "faded.png")
    with Image.open(saved) as picture, Image.open(expected) as wanted:
        assert picture.tobytes() == wanted.tobytes()
        assert picture.getpixel((0, 0)) != (0x2A, 0x6F, 0x97)
    assert photo.read_bytes() == original
