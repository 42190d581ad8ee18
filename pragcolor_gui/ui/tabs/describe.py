"""The Describe tab: given two colors, the phrases that take one to the other."""

from collections.abc import Callable

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Description
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.controls.color_field import ColorField
from pragcolor_gui.ui.controls.swatches import PhraseSwatch, SwatchButton, show_first
from pragcolor_gui.ui.controls.transfer import ColorDrops, copy_color
from pragcolor_gui.ui.kit.buttons import Button
from pragcolor_gui.ui.kit.layout import (
    STRETCH,
    column,
    first_fitting,
    heading,
    line_height,
    paragraph,
    row,
    text_size,
)
from pragcolor_gui.ui.kit.painting import (
    RIGHT,
    RING,
    closeness,
    fill,
    outline,
    paint_pair,
    paint_text,
)
from pragcolor_gui.ui.kit.theme import GAP, PAD, RADIUS, TIGHT, WIDE, tone

_PHRASES = 5
_PAIR_WIDTH = 56
_TALLEST_WELL = 160
# A search shares the interpreter with painting, so it waits for a drag to pause.
_PAUSE_MS = 60

# Starts the eyedropper, given what to do with its color.
PickFromScreen = Callable[[Callable[[Color], None]], None]


class Answer(PhraseSwatch):
    """A phrase, with its result against the target."""

    def __init__(self, document: Document, style: str) -> None:
        super().__init__(document)
        self._style = style
        self._miss = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setToolTip("What the phrase gives, beside the target. Click to use it.")

    def show_description(self, description: Description) -> None:
        self.phrase, self._miss = description.phrase, closeness(description.delta_e)
        self.show_color(description.color, f"{self.phrase}: {self._miss}")

    def sizeHint(self) -> QSize:
        return QSize(0, line_height() + WIDE)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, line_height() + TIGHT)

    def paint(self, painter: QPainter) -> None:
        if self.underMouse():
            fill(painter, self.rect(), tone("hover"), RADIUS)
        if self.hasFocus():
            outline(painter, self.rect(), tone("focus"), RADIUS, 2)
        pair = self.face()
        pair.setWidth(_PAIR_WIDTH)
        paint_pair(painter, pair, self.color, self.document.state.target)
        text = self.rect().adjusted(pair.right() + GAP + TIGHT, 0, -GAP, 0)
        paint_text(painter, text, self.phrase, tone("text"), self._style)
        # The phrase comes first, and the rest says as much as there is room for.
        room = text.width() - text_size(self.phrase, self._style).width() - GAP
        miss = first_fitting((self._miss, self._miss.partition("· ")[2]), room, "caption")
        paint_text(painter, text, miss, tone("muted"), "caption", RIGHT)


class Well(QWidget):
    """One of the two colors: its swatch, and the ways to change it."""

    def __init__(
        self,
        document: Document,
        title: str,
        change: Callable[[Color], None],
        pick_screen: PickFromScreen,
    ) -> None:
        super().__init__()
        self._title = title
        self.swatch = SwatchButton(document)
        self.swatch.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.swatch.setMaximumHeight(_TALLEST_WELL)
        self.swatch.clicked.connect(lambda: copy_color(document, self.swatch.color))
        ColorDrops(self.swatch, change)
        self.field = ColorField(document, title)
        self.field.entered.connect(change)
        dropper = Button("", lambda: pick_screen(change), "eyedropper", "Pick from the screen")
        inset = (RING, 0, RING, 0)
        entry = row(self.field, dropper, gap=2, margins=inset)
        self.setLayout(
            column(
                row(heading(title), margins=inset), (self.swatch, 100), entry, STRETCH, gap=TIGHT
            )
        )
        self.setFixedWidth(text_size("#dddddd").width() + dropper.sizeHint().width() + 2 * PAD)

    def show_color(self, color: Color) -> None:
        self.swatch.show_color(color, f"{self._title} {color.hex}")
        self.field.show_color(color)


class DescribePage(QWidget):
    def __init__(self, document: Document, pick_screen: PickFromScreen) -> None:
        super().__init__()
        self._document = document
        self._question: object = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._search)
        self.start = Well(document, "From", document.set_reference, pick_screen)
        self.target = Well(document, "To", document.describe, pick_screen)
        self.swap = Button("", self._swap, "swap", "Swap the two colors")
        self.answers = [Answer(document, "body" if at else "strong") for at in range(_PHRASES)]
        self.same = paragraph("These are the same color. Change one of them.")
        self.same.hide()
        show_first(self.answers, 0)
        title = row(heading("Make it…"), margins=(RING, 0, 0, TIGHT))
        answers = column(title, self.same, *self.answers, STRETCH, gap=0)
        swap = column(WIDE, self.swap, STRETCH)
        self.setLayout(
            row(self.start, swap, self.target, WIDE, (answers, 1), gap=0, margins=(0, TIGHT, 0, 0))
        )
        document.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _swap(self) -> None:
        state = self._document.state
        self._document.edit("Swap Colors", reference=state.target, target=state.reference, trail=())

    def _refresh(self) -> None:
        if self.isVisible():
            state = self._document.state
            self.start.show_color(state.reference)
            self.target.show_color(state.target)
            question = state.reference, state.target, state.options, state.model
            if question != self._question:
                self._question = question
                self._document.jobs.cancel("describe")
                self._pause.start()

    def _search(self) -> None:
        engine, state = self._document.engine, self._document.state
        self._document.jobs.latest(
            "describe",
            lambda _: engine.describe(state.reference, state.target, **state.options),
            self._show_answers,
        )

    def _show_answers(self, descriptions: list[Description]) -> None:
        for answer, description in zip(self.answers, descriptions, strict=False):
            answer.show_description(description)
        show_first(self.answers, len(descriptions))
        self.same.setVisible(not descriptions)
