"""Questions for a `pragcolor` that need each model, each command and each late import."""

import subprocess

from PIL import Image

THEME = """\
:root { --background: #ffffff; --foreground: #222222; --leaf: oklch(0.6 0.1 150); }
.card { padding: 4px; border: 1px solid #e0559b; } /* #e0559b */
"""
LOGO = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9" fill="#c2643c"/></svg>'

# The exit status, and the arguments. The first few reach both models and Qt.
QUESTIONS = [
    (0, "suggest", "fern", "like a stormy sea at dusk", "--json"),
    (0, "suggest", "oklch(0.7 0.4 150)", "darker", "--model", "paper"),
    (0, "palette", "theme.css", "-o", "sheet.png"),
    (0, "--version"),
    (2, "suggest", "red", "darkr"),
    (0, "batch", "-", "--json"),
    (0, "describe", "#3a7d44", "#2d5a35"),
    (0, "words", "dus"),
    (0, "choose", "the duller green", "#3a7d44", "#62866a"),
    (0, "palette", "theme.css", "--modifier", "warmer", "-o", "warm.ase"),
    (0, "palette", "photo.jpg"),
    (0, "palette", "utf-16.txt"),
    (0, "recolor", "theme.css", "dark mode", "-o", "dark.css"),
    (0, "recolor", "logo.svg", "dustier", "-o", "dusty.svg"),
    (0, "recolor", "photo.jpg", "warmer except skin tones", "-o", "warm.webp"),
    (0, "recolor", "photo.jpg", "the reds dustier", "-o", "dusty.tiff"),
    (0, "ramp", "#0f766e", "--name", "brand"),
    (0, "generate", "foggy harbor at dawn", "--keep", "#1a73e8"),
    (0, "contrast", "theme.css"),
    (0, "lut", "warmer", "-o", "warm.cube"),
]


def lay_out_files(folder):
    (folder / "theme.css").write_bytes(THEME.encode())
    (folder / "logo.svg").write_bytes(LOGO.encode())
    (folder / "utf-16.txt").write_text("#3a7d44\n#c2643c\n", encoding="utf-16")
    Image.new("RGB", (640, 480), "#c2643c").save(folder / "photo.jpg", quality=100)


def answers(program, environment, folder, count=None):
    """For each question, what was printed and what was written."""
    folder.mkdir()
    lay_out_files(folder)
    options = {"cwd": folder, "env": environment, "capture_output": True, "timeout": 120}
    found = {}
    for status, *words in QUESTIONS[:count]:
        done = subprocess.run([*program, *words], input=b"color,modifier\nred,darker\n", **options)
        assert done.returncode == status, (words, done.stderr)
        written = (folder / words[-1]).read_bytes() if "-o" in words else None
        found[" ".join(words)] = done.stdout, done.stderr, written
    return found
