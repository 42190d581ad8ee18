"""Every action, with its label and keys. Menus, shortcuts and the keyboard help come from here.

What an action does is bound to its name by the part of the window that does it.
"""

from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from pragcolor_gui.color.formatting import NOTATIONS
from pragcolor_gui.engine import KINDS
from pragcolor_gui.state.values import TABS, THEMES, VIEWS

_Keys = QKeySequence.StandardKey


class Action(NamedTuple):
    name: str
    label: str
    keys: tuple[str | _Keys, ...] = ()  # The first is shown. On macOS, Qt reads Ctrl as Command.


class Menu(NamedTuple):
    label: str
    entries: "list[Action | Menu | None]"  # None is a separator


_FILE = Menu(
    "&File",
    [
        Action("open", "&Open…", (_Keys.Open,)),
        Action("save", "&Save…", (_Keys.Save,)),
        Action("save_as", "Save &As…", ("Ctrl+Shift+S",)),
        Action("export", "&Export…", ("Ctrl+E",)),
        None,
        Action("quit", "&Quit", ("Ctrl+Q", "Ctrl+W")),
    ],
)
_EDIT = Menu(
    "&Edit",
    [
        Action("undo", "&Undo", (_Keys.Undo,)),
        Action("redo", "&Redo", (_Keys.Redo, "Ctrl+Shift+Z")),
        None,
        Action("copy", "&Copy", (_Keys.Copy,)),
        Menu("Copy &As", [Action(f"copy {name}", name) for name in NOTATIONS]),
        Action("paste", "&Paste Color, Colors or Picture", (_Keys.Paste,)),
        None,
        Action("type_phrase", "Type a P&hrase", ("Ctrl+K",)),
        Action("find_word", "&Find a Word", (_Keys.Find,)),
        Action("next_alternative", "&Next Alternative", ("Alt+Down",)),
        Action("previous_alternative", "Pre&vious Alternative", ("Alt+Up",)),
        Action("continue", "Continue from the Resul&t", ("Ctrl+Return", "Ctrl+Enter")),
    ],
)
_COLOR = Menu(
    "&Color",
    [
        Action("type_color", "Type a &Color", ("Ctrl+L",)),
        Action("pick_screen", "Pick from the &Screen", ("Ctrl+I",)),
        Action("open_picture", "Pick from a &Picture…", ("Ctrl+Shift+I",)),
        None,
        Action("go_back", "Go &Back a Step", ("Ctrl+[",)),
        None,
        Menu(
            "&Model",
            [
                *(Action(f"model {name}", f"&{name.title()}") for name in KINDS),
                None,
                Action("open_model", "&Open a Trained Model…"),
            ],
        ),
    ],
)
_PALETTE = Menu(
    "&Palette",
    [
        Action("add_result", "&Add the Result", ("Ctrl+D",)),
        Action("apply_to_all", "Apply to A&ll…", ("Ctrl+Shift+A",)),
        Action("apply_to_copy", "Apply to a &Copy"),
        Action("add_mode", "Add as a Second M&ode"),
        None,
        Action("make_ramp", "&Make a Ramp…", ("Ctrl+R",)),
        Action("generate", "&Generate from a Phrase…", ("Ctrl+G",)),
        Action("focus_swatches", "Go to the &Swatches", ("Ctrl+P",)),
        None,
        Action("new_palette", "&New Palette", (_Keys.New,)),
        Action("rename_palette", "&Rename Palette…"),
        Action("delete_palette", "&Delete Palette"),
        Action("restore_palette", "R&estore a Deleted Palette…"),
    ],
)
_PICTURE = Menu(
    "Pic&ture",
    [
        Action("compare", "&Before or After", ("Ctrl+B",)),
        Action("zoom_in", "Zoom &In", (_Keys.ZoomIn, "Ctrl+=")),
        Action("zoom_out", "Zoom &Out", (_Keys.ZoomOut,)),
        Action("zoom_fit", "&Fit", ("Ctrl+9",)),
        Action("zoom_actual", "&Actual Size", ("Ctrl+8",)),
        None,
        Action("picture_palette", "Make a &Palette of Its Colors"),
        Action("export_look", "Export the &Look…"),
    ],
)
_VIEW = Menu(
    "&View",
    [
        *(Action(f"view {name}", name, (f"F{at}",)) for at, name in enumerate(VIEWS, 6)),
        Action("next_view", "&Next View", (_Keys.NextChild,)),
        None,
        *(Action(f"tab {name}", f"&{name}", (f"Ctrl+{at}",)) for at, name in enumerate(TABS, 1)),
        Action("fold_tabs", "&Hide the Tabs", ("Ctrl+0",)),
        None,
        Menu("&Theme", [Action(f"theme {name}", f"&{name.title()}") for name in THEMES]),
    ],
)
_HELP = Menu(
    "&Help",
    [
        Action("shortcuts", "&Keyboard Shortcuts", ("F1", "Ctrl+/")),
        Action("about", "&About PragColor"),
    ],
)
MENUS = [_FILE, _EDIT, _COLOR, _PALETTE, _PICTURE, _VIEW, _HELP]

# These belong to one control, and come before the menus' shortcuts while it has the keyboard.
LOCAL_ACTIONS = {
    "On a picture": [
        Action("split_left", "Move the Split Left", ("Ctrl+Left",)),
        Action("split_right", "Move the Split Right", ("Ctrl+Right",)),
    ],
    "Among a palette's swatches": [
        Action("reopen_swatch", "Reopen", ("Return", "Enter")),
        Action("rename_swatch", "Rename", ("F2",)),
        Action("change_swatch", "Change Color…", ("C",)),
        Action("lock_swatches", "Lock or Unlock", ("L",)),
        Action("move_left", "Move Left", ("Ctrl+Left",)),
        Action("move_right", "Move Right", ("Ctrl+Right",)),
        Action("cut_swatches", "Cut", ("Ctrl+X",)),
        Action("copy_swatches", "Copy", ("Ctrl+C",)),
        Action("paste_swatches", "Paste", ("Ctrl+V",)),
        Action("delete_swatches", "Delete", ("Del", "Backspace")),
    ],
}

# For the keyboard help only: keys that controls take by their nature.
CONTROL_KEYS = {
    "Preview the completions": "Up, Down",
    "Accept a completion": "Enter, Tab",
    "Move the picker, a slider, or among swatches": "Arrow keys",
    "Longer steps in the picker": "Shift+arrow keys",
    "Add a word from Explore to the phrase": "Shift+Enter",
    "Dismiss a message, or cancel a task": "Esc",
}
