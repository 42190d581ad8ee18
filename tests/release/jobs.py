"""Whole jobs, which every build must let its user do."""

from tests.desktop import wait_for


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
