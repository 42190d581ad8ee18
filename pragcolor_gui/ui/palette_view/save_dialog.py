"""What saving will change in the user's file, shown before anything is written."""

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFrame, QHeaderView, QTableView, QWidget

from pragcolor_gui.errors import quoted
from pragcolor_gui.palettes.documents import Change
from pragcolor_gui.palettes.value import counted
from pragcolor_gui.state.library_files import Plan
from pragcolor_gui.ui.kit.items import ROOT, Index, Role
from pragcolor_gui.ui.kit.layout import column, line_height, paragraph
from pragcolor_gui.ui.kit.painting import swatch_icon
from pragcolor_gui.ui.kit.theme import PAD, font

_HEADINGS = ("Line", "Color", "Now", "After saving")


class _Changes(QAbstractTableModel):
    def __init__(self, parent: QWidget, plan: Plan) -> None:
        super().__init__(parent)
        added = [each._replace(line=0, group=f"new {plan.mode} mode") for each in plan.additions]
        self._changes: list[Change] = [*plan.changes, *added]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._changes)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        return _HEADINGS[section] if role == Role.DisplayRole and section < len(_HEADINGS) else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | QIcon | None:
        name, group, line, before, after, old, new = self._changes[index.row()]
        if role == Role.DisplayRole:
            where = f"{name}  ({group})" if group and name else name or group
            return (str(line or ""), where[:200], old, new)[index.column()]
        if role == Role.DecorationRole and index.column() >= 2:
            return swatch_icon((before, after)[index.column() - 2])
        return None


class SaveDialog(QDialog):
    """`problem` says why the file itself cannot be replaced, if it cannot."""

    confirmed = Signal(bool)  # whether to save under another name
    reopened = Signal()

    def __init__(self, parent: QWidget, plan: Plan, problem: str, elsewhere: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle("Save")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        name = quoted(plan.file.path.name, 80)
        deeds = [f"{counted(len(plan.changes))} of {name} will change."] * bool(
            plan.changes or not plan.mode
        )
        deeds += [f"A {plan.mode} mode will be added to {name}."] * bool(plan.mode)
        self.summary = paragraph(" ".join([*deeds, "Everything else stays as it is."]), "text")
        self.summary.setFont(font("strong"))
        self.warning = paragraph("\n".join(filter(None, [problem, *plan.caveats])), "problem")
        self.table = table = QTableView(showGrid=False, wordWrap=False)
        table.setAccessibleName("Changes")
        table.setModel(_Changes(self, plan))
        table.setFrameShape(QFrame.Shape.NoFrame)
        table.setSelectionMode(table.SelectionMode.NoSelection)
        table.setTabKeyNavigation(False)
        table.setMinimumSize(42 * line_height(), 18 * line_height())
        table.setStyleSheet(
            "QHeaderView::section { background: transparent; border: none; padding: 4px; }"
        )
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setDefaultSectionSize(12 * line_height())
        header.resizeSection(0, 3 * line_height())
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)

        box, roles = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        box.addButton("Cancel", roles.RejectRole)
        save_as, save = (box.addButton(each, roles.AcceptRole) for each in ("Save As…", "Save"))
        save.setEnabled(not problem)
        if problem:
            box.addButton("Open It Again", roles.AcceptRole).clicked.connect(self.reopened)
        box.rejected.connect(self.reject)
        box.accepted.connect(self.accept)
        save.clicked.connect(lambda: self.confirmed.emit(False))
        save_as.clicked.connect(lambda: self.confirmed.emit(True))
        self.setLayout(
            column(self.summary, (table, 1), self.warning, box, margins=(PAD, PAD, PAD, PAD))
        )
        self.warning.setVisible(bool(self.warning.text()))
        usual = save_as if elsewhere or problem else save
        usual.setDefault(True)
        usual.setFocus()
