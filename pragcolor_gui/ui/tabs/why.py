"""The Why tab: how the speaker's and the listener's views add up to the ranking."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from pragcolor_gui.color.contrast import BLACK
from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.engine import Candidate
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.kit.layout import (
    STRETCH,
    Text,
    column,
    first_fitting,
    heading,
    line_height,
    paragraph,
    row,
    text_size,
)
from pragcolor_gui.ui.kit.painting import (
    BOTTOM_LEFT,
    CENTER,
    RIGHT,
    RING,
    closeness,
    fill,
    ink,
    paint_pair,
    paint_ring,
    paint_text,
    painting,
    percent,
    qcolor,
)
from pragcolor_gui.ui.kit.theme import GAP, TIGHT, WIDE, font, tone

_NO_PHRASE = "Once there is a phrase, this shows why its swatches rank as they do."
_COMPUTED = "This result is computed exactly, so there is nothing to rank."


class Shares(QWidget):
    """One probability of every candidate, as a bar. Each keeps its place in all three bars."""

    def __init__(self, document: Document, title: str, share: Callable[[Candidate], float]) -> None:
        super().__init__()
        self._document = document
        self._title = title
        self._share = share
        self._note = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_note(self, note: str, chosen: Candidate) -> None:
        self._note = note
        self.setAccessibleName(f"{self._title}: {percent(self._share(chosen))}. {note}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, 5 * line_height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * line_height() + TIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self._document.shown
        chosen, line = shown.chosen, line_height()
        if chosen is None:
            return
        figure = text_size("100%", "title").width() + GAP
        caption = QRect(RING, 0, self.width() - figure - RING, line)
        bar = QRectF(RING, line + RING + 1, caption.width(), self.height() - line - 2 * RING - 1)
        with painting(self) as painter:
            paint_text(painter, caption, self._title, tone("text"), "heading")
            caption.adjust(text_size(self._title, "heading").width() + GAP, 0, 0, 0)
            note = first_fitting((self._note, self._note.split(",")[0]), caption.width(), "caption")
            paint_text(painter, caption, note, tone("muted"), "caption", RIGHT)
            left, marked = bar.left(), bar
            for candidate in sorted(shown.candidates, key=lambda each: each.slot):
                width = bar.width() * self._share(candidate)
                part = QRectF(left, bar.top(), max(width - RING, width / 2), bar.height())
                fill(painter, part, qcolor(candidate.color), 2)
                marked = part if candidate is chosen else marked
                left += width
            paint_ring(painter, marked, False, 2)
            place = QRectF(bar.right(), bar.center().y() - line, figure, 2 * line)
            paint_text(painter, place, percent(self._share(chosen)), tone("text"), "title", RIGHT)


class Guess(QWidget):
    """The color that the listener reconstructs, beside the true one."""

    def __init__(self) -> None:
        super().__init__()
        self.colors = BLACK, BLACK
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(8 * line_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        half = self.rect().adjusted(GAP, TIGHT, 0, -TIGHT)
        with painting(self) as painter:
            paint_pair(painter, self.rect(), *self.colors)
            for name, color in zip(("Its guess", "The truth"), self.colors, strict=True):
                paint_text(painter, half, color.hex, ink(color), "caption", BOTTOM_LEFT)
                above = half.adjusted(0, 0, 0, -line_height("caption"))
                paint_text(painter, above, name, ink(color), "heading", BOTTOM_LEFT)
                half.translate(self.width() // 2, 0)


class WhyPage(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.speaker = Shares(
            document, "Typical: what people mean", lambda c: c.speaker_probability
        )
        self.blend = Shares(document, "The ranking: a blend of the two", lambda c: c.probability)
        self.listener = Shares(
            document, "True: leads back to your color", lambda c: c.listener_probability
        )
        self.guess = Guess()
        self.miss = Text("", "caption")
        story = paragraph("From the result and the word alone, a listener guesses your color.")
        story.setFont(font("caption"))
        side = QWidget()
        side.setLayout(
            column(heading("The way back"), story, (self.guess, 100), self.miss, STRETCH, gap=TIGHT)
        )
        side.setFixedWidth(text_size("m" * 19).width())
        explained = QWidget()
        bars = column(self.speaker, self.blend, self.listener, STRETCH)
        explained.setLayout(row((bars, 1), side, gap=WIDE + GAP, margins=(0, TIGHT, RING, 0)))
        self.nothing = paragraph()
        self.nothing.setAlignment(CENTER)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(explained)
        self._pages.addWidget(self.nothing)
        document.shown_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        shown = self._document.shown
        if not self.isVisible():
            return
        state, chosen = shown.state, shown.chosen
        engine = self._document.engine
        pair = chosen and engine.reconstruct(state.reference, state.phrase, chosen, **state.options)
        self._pages.setCurrentIndex(0 if pair else 1)
        self.nothing.setText(_COMPUTED if chosen else _NO_PHRASE)
        if chosen and pair:
            lam = state.sliders.lam
            self.speaker.show_note(f"speaker S0, weight {1 - lam:.2f}", chosen)
            self.blend.show_note(f"S2R at λ {lam:.2f}", chosen)
            self.listener.show_note(f"listener L1R, weight {lam:.2f}", chosen)
            self.guess.colors = guess, truth = pair
            self.miss.set_text(closeness(float(delta_e(guess.srgb, truth.srgb))))
            self.guess.setAccessibleName(f"The listener guesses {guess.hex} for {truth.hex}")
            self.guess.update()
