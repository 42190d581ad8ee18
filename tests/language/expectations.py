"""What a phrase must do to a color, as checks that a program can make.

In the files under `seen/` and `unseen/`, a line that begins with a color gives the checks for the
phrases indented under it. All must pass, unless `|` parts them into alternatives.
`python -m tests.language.expectations seen/chatty.txt` scores a file.
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np

from pragcolor_gui import Engine
from pragcolor_gui.color.contrast import WHITE, contrast_ratio
from pragcolor_gui.color.names import survey_names
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import delta_e, srgb_to_oklab, srgb_to_oklch
from pragcolor_gui.errors import PragColorError

HUES = {"red": 29, "warm": 60, "yellow": 105, "green": 143, "blue": 264, "purple": 315}


def cases(name):
    """Each phrase in a file, after its color and its checks."""
    color, checks = "", []
    for line in (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            color, *checks = line.split()
        elif line.startswith("  "):
            yield color, line.strip(), checks


def verdict(engine, color, phrase, checks):
    """Either "right", "refused" where an answer was due, or "wrong"."""
    alternatives = [each.split() for each in " ".join(checks).split("|")]
    try:
        result = Result(engine, color, phrase)
    except PragColorError as error:
        hints = [[f"hint:{word}"] for word in getattr(error, "suggestions", ())]
        return "right" if any(each in [["refused"], *hints] for each in alternatives) else "refused"
    passes = (all(result.passes(*check.split(":")) for check in each) for each in alternatives)
    return "right" if any(passes) else "wrong"


def understood(reading):
    return [label for label in reading.labels if not label.startswith("passed over")]


def turn(first, second):
    return np.abs((np.asarray(second) - first + 180) % 360 - 180)


class Result:
    def __init__(self, engine, color, phrase):
        self.engine, self.start = engine, parse_color(color)
        self.reading = engine.read(phrase)
        self.colors = [each.color for each in engine.suggest(color, phrase)]
        self.top = self.colors[0]
        self.before = srgb_to_oklch(self.start.srgb)
        self.after = srgb_to_oklch([each.srgb for each in self.colors])
        self.move = srgb_to_oklab(self.top.srgb) - srgb_to_oklab(self.start.srgb)

    def passes(self, check, *arguments):
        """Directions are asked of the top candidate, and constraints of all of them."""
        gains = self.after - self.before
        turns = turn(self.before[2], self.after[:, 2])
        plain = {
            "L+": gains[0, 0] > 0.004,
            "L-": gains[0, 0] < -0.004,
            "C+": gains[0, 1] > 0.003,
            "C-": gains[0, 1] < -0.003,
            "L=": np.abs(gains[:, 0]).max() < 0.004,
            "C=": np.abs(gains[:, 1]).max() < 0.004,
            "L>=": gains[:, 0].min() > -0.004,
            "L<=": gains[:, 0].max() < 0.004,
            "C>=": gains[:, 1].min() > -0.004,
            "C<=": gains[:, 1].max() < 0.004,
            "H=": (np.radians(turns) * self.after[:, 1]).max() < 0.004,
            "H~": turns[0] < 20,
            "gray": self.after[:, 1].max() < 1e-3,
            "unchanged": self.top == self.start,
            "least": len(self.colors) == 1,
            "moved": self.top != self.start,
            "refused": False,
            "hint": False,
        }
        if check in plain:
            return plain[check]
        if check[-1] in "+-":
            return self.gain(check[:-1]) * (1 if check[-1] == "+" else -1) > 0.002
        return getattr(self, f"check_{check.replace('-', '_')}")(*arguments)

    def gain(self, what):
        if what == "contrast":
            return contrast_ratio(self.top, WHITE) - contrast_ratio(self.start, WHITE)
        hue = np.radians(HUES[what])
        return self.move[1:] @ [np.cos(hue), np.sin(hue)]

    def other(self, phrase):
        return self.engine.suggest(self.start, phrase.replace("_", " "))[0].color

    def check_as(self, phrase):
        return self.top == self.other(phrase)

    def check_reads(self, phrase):
        """Unlike `as`, this sees a stray scope or constraint that makes no difference here."""
        return understood(self.reading) == understood(self.engine.read(phrase.replace("_", " ")))

    def check_gentler(self, phrase):
        ours, theirs = delta_e([self.top.srgb, self.other(phrase).srgb], self.start.srgb)
        return 0 < ours < theirs

    def check_to(self, color):
        now, was = delta_e([self.top.srgb, self.start.srgb], parse_color(color).srgb)
        return now < was - 1

    def check_away(self, color):
        now, was = delta_e([self.top.srgb, self.start.srgb], parse_color(color).srgb)
        return now > was + 1

    def check_near(self, color):
        return delta_e(self.top.srgb, parse_color(color).srgb) < 15

    def check_exactly(self, color):
        return self.top.hex == color

    def check_share(self, share, color):
        way = srgb_to_oklab(parse_color(color).srgb) - srgb_to_oklab(self.start.srgb)
        return np.allclose(self.move, float(share) * way, atol=0.012)

    def check_dL(self, change):
        return abs(self.move[0] - float(change)) < 0.004

    def check_xC(self, factor):
        return abs(self.after[0, 1] - float(factor) * self.before[1]) < 0.004

    def check_turn(self, degrees):
        return turn(self.before[2] + float(degrees), self.after[0, 2]) < 3

    def check_ratio(self, ratio, background):
        ground = parse_color(background)
        return min(contrast_ratio(each, ground) for each in self.colors) >= float(ratio)

    def check_not_toward(self, name):
        return turn(HUES[name], self.after[:, 2]).min() > turn(HUES[name], self.before[2]) - 2

    def check_not(self, name):
        return survey_names().nearest_name(self.top).split()[-1] != name

    def check_only(self, name):
        return self.has_part("include", name)

    def check_except(self, name):
        return self.has_part("exclude", name)

    def has_part(self, side, name):
        scopes = [clause.scope for clause in self.reading.clauses if clause.scope]
        parts = [part for scope in scopes for part in getattr(scope, side)]
        return any(part.text.startswith(name.replace("_", " ")) for part in parts)


def main(name):
    engine, counts = Engine(), Counter()
    for color, phrase, checks in cases(name):
        counts[found := verdict(engine, color, phrase, checks)] += 1
        if found != "right":
            try:
                said = engine.read(phrase).labels, engine.apply(color, phrase)[0].hex
            except PragColorError as error:
                said = error
            print(f"{found}: {color} {phrase!r} {' '.join(checks)}: {said}")
    print(dict(counts))


if __name__ == "__main__":
    main(sys.argv[1])
