"""The two sliders: λ, which re-ranks the alternatives, and the phrase's strength."""

from PySide6.QtWidgets import QWidget

from pragcolor_gui.engine import DEFAULT_LAMBDA, MAX_STRENGTH
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.kit.layout import Text, row
from pragcolor_gui.ui.kit.slider import Slider
from pragcolor_gui.ui.kit.theme import WIDE


class Tuning(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        most, settle = round(100 * MAX_STRENGTH), document.end_gesture
        self.strength = Slider("Strength", most, self._set_strength, settle, usual=100)
        self.strength.setToolTip("From no change to double. Double-click for the usual amount.")
        name, usual = "λ, from typical to true to my color", round(100 * DEFAULT_LAMBDA)
        self.lam = Slider(name, 100, self._set_lam, settle, usual)
        self.lam.setToolTip(
            "Left puts first what people usually mean by the word.\n"
            "Right puts first what stays truest to your own color."
        )
        self._strength_text = Text("200%", "strong", "text")
        self._lam_text = Text("λ 0.00", "strong", "text")
        self.setLayout(
            row(
                Text("Strength"),
                (self.strength, 1),
                self._strength_text,
                WIDE,
                Text("Typical"),
                (self.lam, 1),
                Text("True to my color"),
                self._lam_text,
            )
        )
        document.changed.connect(self._refresh)
        self._refresh()

    def _set_lam(self, hundredths: int) -> None:
        sliders = self._document.state.sliders._replace(lam=hundredths / 100)
        self._document.edit("Change λ", gesture=True, sliders=sliders)

    def _set_strength(self, hundredths: int) -> None:
        sliders = self._document.state.sliders._replace(strength=hundredths / 100)
        self._document.edit("Change Strength", gesture=True, sliders=sliders)

    def _refresh(self) -> None:
        lam, strength = self._document.state.sliders
        self.lam.show_value(100 * lam)
        self.strength.show_value(100 * strength)
        self._lam_text.set_text(f"λ {lam:.2f}")
        self._strength_text.set_text(f"{strength:.0%}")
