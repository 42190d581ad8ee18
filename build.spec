# `pyinstaller build.spec` makes dist/pragcolor-portable, one file, and dist/pragcolor/, a folder
# that starts faster. See docs/building.md.
import sys

sys.path.insert(0, SPECPATH)

from pragcolor_gui import __version__
from scripts.bundle import contents, notices, platforms

analysis = Analysis(
    ["main.py"],
    datas=[("models", "models"), ("resources", "resources")],
    hiddenimports=[*contents.own_modules(), "secrets"],  # numpy.random imports it from C
    hookspath=[f"{SPECPATH}/scripts/bundle/hooks"],
    noarchive=True,  # As loose files, modules need no unpacking at each launch.
    excludes=["torch", "training", *contents.unwanted_modules()],
)
code = PYZ(analysis.pure)
files = contents.trimmed(analysis.binaries + analysis.datas, workpath)
files.append(("resources/THIRD_PARTY_LICENSES.txt", notices.write(workpath, files), "DATA"))

looks = {}
if sys.platform == "win32":
    looks = {"console": False, "icon": "resources/icon.ico", "version": platforms.windows_version()}
EXE(code, analysis.scripts, files, name="pragcolor-portable", **looks)

windowed = looks | {"console": False}
program = EXE(code, analysis.scripts, name="pragcolor", exclude_binaries=True, **windowed)
folder = COLLECT(program, files, name="pragcolor")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="PragColor.app",
        icon="resources/icon.icns",
        bundle_identifier="org.pragcolor.PragColor",
        version=__version__,
        info_plist=platforms.macos_properties(),
    )
if sys.platform == "linux":
    platforms.add_desktop_entry(folder.name)
