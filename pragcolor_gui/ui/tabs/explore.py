"""The Explore tab: families, a search, and the grid or the map."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from pragcolor_gui.engine import FAMILIES
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.values import EXPLORE_VIEWS
from pragcolor_gui.ui.kit.buttons import Choice
from pragcolor_gui.ui.kit.fields import TextField
from pragcolor_gui.ui.kit.layout import STRETCH, column, first_fitting, paragraph, row
from pragcolor_gui.ui.kit.painting import CENTER, RING
from pragcolor_gui.ui.kit.theme import TIGHT, icon
from pragcolor_gui.ui.tabs.word_grid import WordGrid
from pragcolor_gui.ui.tabs.word_map import WordMap
from pragcolor_gui.ui.views import Views

_SEARCH_WIDTH = 200
_AROUND_TEXT = 44  # the search field's icon and padding


class ExplorePage(QWidget):
    def __init__(self, document: Document, views: Views) -> None:
        super().__init__()
        self._document = document
        self._query: object = None
        self.families = Choice("Family", {"": "All"} | {name: name.title() for name in FAMILIES})
        self.families.chosen.connect(self._show_family)
        self.search = TextField("Search the vocabulary")
        self.search.addAction(icon("search"), TextField.ActionPosition.LeadingPosition)
        self.search.setMaximumWidth(_SEARCH_WIDTH)
        self.search.textEdited.connect(self._search)
        self.search.returnPressed.connect(self._enter_view)
        self.views = Choice("Layout", {name: name for name in EXPLORE_VIEWS})
        self.views.chosen.connect(lambda name: document.prefer(explore_view=name))
        self.grid, self.map = WordGrid(document, views), WordMap(document)
        self.nothing = paragraph("No word here matches. Try another spelling or family.")
        self.nothing.setAlignment(CENTER)

        self._pages = QStackedLayout()
        controls = self.families, STRETCH, (self.search, 100), self.views
        filters = row(*controls, gap=TIGHT, margins=(RING, 0, RING, 0))
        self.setLayout(column(filters, (self._pages, 1), gap=TIGHT))
        for page in (self.grid, self.map, self.nothing):
            self._pages.addWidget(page)
        document.changed.connect(self._refresh)
        document.view_changed.connect(self._refresh)
        document.preferences_changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_count()

    def _show_count(self) -> None:
        count = self._document.engine.word_count
        room = self.search.width() - _AROUND_TEXT
        self.search.setPlaceholderText(first_fitting((f"{count:,} words", "Find"), room, "body"))

    def _show_family(self, family: str) -> None:
        self.search.clear()
        self._document.prefer(family=family)

    def _search(self) -> None:
        self._document.prefer(family="")
        self._refresh()

    def _enter_view(self) -> None:
        (self.map.plots[0] if self.map.isVisible() else self.grid).setFocus()

    def _refresh(self) -> None:
        preferences, engine = self._document.preferences, self._document.engine
        has_map = self._document.view == "Color"
        view = preferences.explore_view if has_map else "Grid"
        family, search = preferences.family, self.search.text()
        if self._query != (query := (engine, family, view, search, has_map)):
            self._query = query
            words = engine.explore(family, search)
            self.grid.show_words(words)
            self.map.show_words(words)
            self.families.show_choice(family)
            self.views.show_choice(view)
            self.views.setVisible(has_map)
            self._show_count()
            page = self.grid if view == "Grid" else self.map
            self._pages.setCurrentWidget(page if words else self.nothing)
