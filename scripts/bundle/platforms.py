"""How each desktop learns the program's name, version and icon."""

import re
import shutil
from pathlib import Path

from packaging.version import Version

from pragcolor_gui import __version__
from pragcolor_gui.palettes.registry import READABLE
from pragcolor_gui.pictures.formats import OPENED
from scripts.bundle import ROOT
from scripts.bundle.contents import dependencies

OLDEST_MACOS = "13.0"

_DESKTOP_ENTRY = """\
[Desktop Entry]
Type=Application
Name=PragColor
Comment=Say how a color, a palette or a picture should change
Exec=pragcolor %F
Icon=pragcolor
Categories=Graphics;
Keywords=color;palette;swatch;picker;
MimeType=application/x-gimp-palette;text/css;image/svg+xml;image/png;image/jpeg;image/webp;image/tiff;
"""


def add_desktop_entry(folder: str) -> None:
    Path(folder, "pragcolor.desktop").write_text(_DESKTOP_ENTRY, encoding="utf-8")
    shutil.copyfile(ROOT / "resources" / "icon.png", Path(folder, "pragcolor.png"))


def macos_properties() -> dict[str, object]:
    """For Info.plist. Finder offers the app for these files, without making it their default."""
    kinds = {each.title: each.extensions for each in READABLE} | {"Picture": (*OPENED, ".svg")}
    types = [
        {
            "CFBundleTypeName": title,
            # Finder knows only the last part of ".tokens.json".
            "CFBundleTypeExtensions": sorted({each.rpartition(".")[2] for each in extensions}),
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Alternate",
        }
        for title, extensions in kinds.items()
    ]
    wheels = [package.read_text("WHEEL") or "" for package in dependencies().values()]
    return {
        "CFBundleDocumentTypes": types,
        "LSApplicationCategoryType": "public.app-category.graphics-design",
        "LSMinimumSystemVersion": oldest_macos(wheels),
    }


def oldest_macos(wheels: list[str]) -> str:
    """The oldest system that all these wheels run on. pip takes newer ones on a newer Mac."""
    tags = [re.findall(r"macosx_(\d+)_(\d+)", wheel) for wheel in wheels]
    needs = [min(Version(".".join(tag)) for tag in each) for each in tags if each]
    return str(max([Version(OLDEST_MACOS), *needs]))


def windows_version() -> object:
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info  # Imports only on Windows.

    numbers = (*Version(__version__).release, 0)
    texts = {
        "ProductName": "PragColor",
        "FileDescription": "PragColor",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    english, unicode = 0x0409, 1200
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*item) for item in texts.items()]
    )
    language = info.VarStruct("Translation", [english, unicode])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )
