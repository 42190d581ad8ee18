"""The ranked alternatives, and what stands in their place when there are none."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QSizePolicy, QStackedLayout, QWidget

from pragcolor_gui.color.contrast import AA, BLACK, WHITE, grade
from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import CANDIDATES
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.controls.swatches import SwatchButton, WordChip, show_first
from pragcolor_gui.ui.controls.transfer import copy_color
from pragcolor_gui.ui.kit.buttons import Link
from pragcolor_gui.ui.kit.keys import arrow
from pragcolor_gui.ui.kit.layout import (
    STRETCH,
    Text,
    column,
    first_fitting,
    line_height,
    paragraph,
    plain_tip,
    row,
)
from pragcolor_gui.ui.kit.painting import (
    CENTER,
    RIGHT,
    RING,
    has_keyboard,
    ink,
    paint_preview,
    paint_ring,
    paint_text,
    percent,
)
from pragcolor_gui.ui.kit.theme import GAP, TIGHT, font, tone
from pragcolor_gui.ui.view import Alternative
from pragcolor_gui.ui.views import Views

_STARTERS = {
    "Color": ("dustier", "a bit warmer", "too dark", "10% lighter", "AA on white"),
    "Palette": ("more muted", "a bit warmer", "autumnal", "dark mode"),
    "Picture": ("warmer", "more faded", "the greens dustier", "grayscale"),
}
_MOST_OFFERS = 5
_PAUSE_MS = 80  # Finding the words that reach AA takes several queries, so it waits for a pause.
_LONGEST_NOTES, _MOST_NOTES = 200, 20  # characters in sight, and notes in the tooltip


class Card(SwatchButton):
    """One alternative with its share. A single color also shows its hex and its contrast."""

    alternative: Alternative

    def __init__(self, document: Document, views: Views) -> None:
        super().__init__(document)
        self._views = views
        self._ratio = 1.0
        self._share = ""
        self._is_color = False
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.clicked.connect(self._choose)

    def show_alternative(self, alternative: Alternative, is_chosen: bool) -> None:
        self.alternative = _, probability, preview = alternative
        self._share = "exact" if probability is None else percent(probability)
        if is_chosen != self.isChecked() or not self.accessibleName():
            self.setChecked(is_chosen)
            # One stop for Tab; the arrow keys reach the others.
            policies = Qt.FocusPolicy
            self.setFocusPolicy(policies.StrongFocus if is_chosen else policies.ClickFocus)
        self._is_color = isinstance(preview, Color)
        if isinstance(preview, Color):
            self._ratio = ratio = self.document.shown.contrast(preview)
            name = f"{format_css(preview)}, {self._share}, contrast {ratio:.2f}, {grade(ratio)}"
            self.show_color(preview, name)
        else:
            self.show_color(self.color, f"Alternative, {self._share}")

    def _choose(self) -> None:
        color = self.color
        self._views.choose(self.alternative)
        if self._is_color:
            copy_color(self.document, color)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._is_color:
            self.document.continue_from(self.color)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_color:
            super().mouseMoveEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._is_color:
            super().contextMenuEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if places := arrow(event)[0]:
            self._views.choose_next(places)
        else:
            super().keyPressEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 3 * line_height("caption") + 2 * GAP + TIGHT)

    def face(self) -> QRect:
        return super().face().adjusted(0, 0, 0, -line_height("caption") - 2)

    def paint(self, painter: QPainter) -> None:
        face, height = self.face(), line_height("caption")
        below = QRect(RING + TIGHT + 2, self.height() - height, face.width() - TIGHT, height)
        if not self._is_color:
            paint_preview(painter, face, self.alternative.preview)
            paint_text(painter, below, self._share, tone("text"), "heading")
            if self.isChecked():
                paint_ring(painter, face, has_keyboard(self))
            return
        super().paint(painter)
        color = ink(self.color)
        line = QRect(below.left(), face.top() + TIGHT, face.width() - TIGHT - 2, height)
        paint_text(painter, line, self._share, color, "heading")
        line.moveBottom(face.bottom() - TIGHT + 1)
        digits = self.color.hex[1:]
        paint_text(
            painter,
            line,
            first_fitting([digits], line.width(), "caption") or digits[:6],
            color,
            "caption",
        )
        shade = tone("text" if self._ratio >= AA else "muted")
        paint_text(painter, below, self.contrast_text(below.width()), shade, "caption")

    def contrast_text(self, width: int) -> str:
        """Short of room, it loses digits and then the grade. "AAA" cut short would be "AA"."""
        ratio = f"{self._ratio:.2f}"
        if self._ratio < AA:
            return ratio
        passed = grade(self._ratio)
        wordings = f"{ratio} {passed}", f"{ratio[:-1]} {passed}", ratio
        return first_fitting(wordings, width, "caption")


class Alternatives(QWidget):
    def __init__(self, document: Document, views: Views) -> None:
        super().__init__(accessibleName="Ranked alternatives")
        self._document, self._views = document, views
        self.cards = [Card(document, views) for _ in range(CANDIDATES)]
        for card in self.cards:
            policy = card.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            card.setSizePolicy(policy)
        self._hint, self.legend = Text("", "caption"), Text("", "caption", align=RIGHT)
        self.notes = paragraph(shade="text")
        self.notes.setObjectName("notes")
        self.notes.setFont(font("caption"))
        self.notes.hide()
        self.remedy = Link("", self._add_remedy, tip="Add these words to the phrase")
        self.remedy.hide()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._offer_remedy)
        inset = (RING, 0, RING, 0)
        # A note takes the place of the hint, so that nothing moves when one comes or goes.
        texts = (self.notes, 2), (self._hint, 1), (self.legend, 1)
        header = row(*texts, self.remedy, gap=TIGHT, margins=inset)
        ranked = QWidget()
        ranked.setLayout(row(*self.cards, gap=0))
        self.message = paragraph(shade="text")
        self.message.setAlignment(CENTER)
        self.offers = [WordChip(document) for _ in range(_MOST_OFFERS)]
        empty = QWidget()
        empty.setLayout(column(STRETCH, self.message, row(STRETCH, *self.offers, STRETCH), STRETCH))
        self._pages = QStackedLayout()
        self.setLayout(column(header, (self._pages, 1), gap=2))
        self._pages.addWidget(ranked)
        self._pages.addWidget(empty)
        views.results_changed.connect(self._refresh)
        document.shown_changed.connect(self._follow_phrase)
        self._refresh()

    def _follow_phrase(self) -> None:
        """A view may take a while to answer, or have no subject, but a problem shows at once."""
        if self._document.view != "Color":
            self._refresh()

    def _refresh(self) -> None:
        shown, view = self._document.shown, self._views.current
        # An offer that previews itself has to stay under the pointer.
        if shown is not self._document.outcome and any(
            chip.isVisible() and (chip.underMouse() or chip.hasFocus()) for chip in self.offers
        ):
            return
        self._show_notes(() if shown.problem else view.notes)
        if shown.problem or not (shown.reading or view.alternatives):
            self._explain()
            self._show_header(())
            self._pages.setCurrentIndex(1)
            return
        had_focus, chosen = any(card.hasFocus() for card in self.cards), view.chosen
        for card, alternative in zip(self.cards, view.alternatives, strict=False):
            card.show_alternative(alternative, alternative is chosen)
            if had_focus and alternative is chosen and not QApplication.mouseButtons():
                card.setFocus()
        show_first(self.cards, len(view.alternatives))
        self._show_header(view.alternatives)
        self._pages.setCurrentIndex(0)

    def _show_notes(self, notes: Sequence[str]) -> None:
        text = " ".join(notes)
        if len(text) > _LONGEST_NOTES:
            text = f"{text[:_LONGEST_NOTES].rpartition(' ')[0]}…"
        if text != self.notes.text():
            self.notes.setText(text)
            self._hint.setVisible(not text)
            self.notes.setVisible(bool(text))
        self.notes.setToolTip(plain_tip("\n".join(notes[:_MOST_NOTES])) if notes else "")

    def _show_header(self, alternatives: Sequence[Alternative]) -> None:
        shown = self._document.shown
        colors = [each.preview for each in alternatives if isinstance(each.preview, Color)]
        hint = "Alternatives, most likely first." if len(alternatives) > 1 else ""
        self._hint.set_text(f"{hint} Click one to copy it." if colors and hint else hint)
        name = {WHITE: "white", BLACK: "black"}.get(shown.background) or shown.background.hex
        passing = sum(shown.contrast(color) >= AA for color in colors)
        tally = f"{passing or 'none'} of {len(colors)} at AA"
        verdict = tally if len(colors) > 1 else "at AA" if passing else "below AA"
        self.legend.set_text(f"Contrast on {name}: {verdict}." if colors else "")
        self.legend.setVisible(bool(colors))
        if colors and not passing and shown.background == shown.state.options["background"]:
            self._pause.start()
        else:
            self._pause.stop()
            self.remedy.hide()

    def _words_to_pass(self) -> str:
        state = self._document.shown.state
        return self._document.engine.words_to_pass(state.reference, state.phrase, **state.options)

    def _offer_remedy(self) -> None:
        words = self._words_to_pass() if self._document.shown.reading else ""
        self.remedy.setText(f"Add “{words}”")
        self.remedy.setAccessibleName(self.remedy.text())
        self.remedy.setVisible(bool(words))

    def _add_remedy(self) -> None:
        document = self._document
        if words := self._words_to_pass():
            document.set_phrase(document.engine.add_words(document.shown.state.phrase, words))

    def _explain(self) -> None:
        document, shown = self._document, self._document.shown
        message = shown.problem or "Say how it should change, choose a word below, or try these."
        if shown.lacks_word and shown.state.model == "paper":
            message += " The Studio model knows many more."
        self.message.setText(message)
        results = document.results(shown.corrections or _STARTERS[document.view])
        for chip, (phrase, color) in zip(self.offers, results.items(), strict=False):
            chip.show_word(phrase, phrase, color)
        show_first(self.offers, len(results))
