"""What a phrase asks for: clauses of steps, with constraints and scopes."""

from typing import Literal, NamedTuple, Protocol

from pragcolor_gui.color.value import Color
from pragcolor_gui.language.vocabulary import Meaning, Vocabulary

# The survey's "very light" and "very dark" go about twice as far as its "light" and "dark".
SLIGHTLY, PLAIN, VERY, LESS = 0.5, 1.0, 1.8, -0.5

NEAR_BLACK = Color.from_bytes(18, 18, 18)  # what "a dark background" is taken to be

Axis = Literal["lightness", "chroma", "hue"]
Operation = Literal[
    "grayscale", "inverted", "complementary", "analogous", "triadic", "dark mode", "light mode"
]


class Lexicon(Protocol):
    """What reading a phrase needs of a model."""

    vocabulary: Vocabulary

    def meaning(self, span: str, whole: bool = False) -> Meaning | None: ...

    def is_color_name(self, span: str) -> bool: ...


class Step(NamedTuple):
    """A change that the model proposes: "dustier", "like wet sand"."""

    meaning: Meaning
    degree: float = PLAIN  # negative for "less"


class Amount(NamedTuple):
    """A measured change along one axis of OKLCH: "10% lighter"."""

    axis: Axis
    change: float  # lightness: added, out of 1; chroma: a share of its own; hue: degrees


class Target(NamedTuple):
    """Part of the straight way to a color in OKLab: "halfway to white"."""

    color: Color
    share: float  # negative for away from it


class Exact(NamedTuple):
    """A computed change: "grayscale"."""

    operation: Operation
    degree: float = PLAIN  # the share of the way there


class Avoid(NamedTuple):
    """Away from a color's name, until the name no longer fits: "not blue"."""

    meaning: Meaning
    at_all: bool = True  # False if it need only stop short: "lighter, but not pink"


class Ensure(NamedTuple):
    """Toward a color's name, but only if the name does not fit yet: "a darker *blue*"."""

    meaning: Meaning


class Separate(NamedTuple):
    """A gain in contrast, or a loss if the degree is negative: "more contrast"."""

    background: Color | None  # None for the chosen one
    degree: float = PLAIN


Change = Step | Amount | Target | Exact | Avoid | Ensure | Separate


class Keep(NamedTuple):
    """An axis of OKLCH stays as it was: "same hue"."""

    axis: Axis
    allowed: int = 0  # 1 if it may still rise ("no darker"), -1 if it may still fall


class Bound(NamedTuple):
    """The color goes no further a word's way: "but not bluer"."""

    meaning: Meaning
    sign: int = 1  # -1 for no further the other way: "but still warm"


class Contrast(NamedTuple):
    """At least this WCAG ratio: "AA on white"."""

    ratio: float  # 0 for the ratio that the color had
    background: Color | None  # None for the chosen one


Constraint = Keep | Bound | Contrast


class Part(NamedTuple):
    """Some of a palette's or picture's colors: "the greens", "the background"."""

    text: str  # normalized, without "the", and singular: "green", "skin tone", "background"
    meaning: Meaning | None  # None if it has no color sense, and can only match swatches' names
    typed: str = ""  # "greens"


class Scope(NamedTuple):
    """The colors in any of `include` (all of them, if it is empty) and in none of `exclude`."""

    include: tuple[Part, ...] = ()
    exclude: tuple[Part, ...] = ()


class Clause(NamedTuple):
    steps: tuple[Change, ...]  # in order; may be empty, as in "AA on white"
    constraints: tuple[Constraint, ...] = ()  # measured from the color before the clause
    scope: Scope | None = None


class Reading(NamedTuple):
    """A phrase as understood. Without scopes, it has exactly one clause."""

    clauses: tuple[Clause, ...]
    labels: tuple[str, ...] = ()  # for the user: "only greens", "dusty", "same lightness"

    @classmethod
    def of(cls, *steps: Change) -> "Reading":
        return cls((Clause(steps),))

    @property
    def steps(self) -> tuple[Change, ...]:
        if len(self.clauses) == 1:  # Nearly every query, and each asks several times.
            return self.clauses[0].steps
        return tuple(step for clause in self.clauses for step in clause.steps)

    @property
    def constraints(self) -> tuple[Constraint, ...]:
        return tuple(each for clause in self.clauses for each in clause.constraints)

    @property
    def is_scoped(self) -> bool:
        return len(self.clauses) > 1 or self.clauses[0].scope is not None

    @property
    def last_word(self) -> Step | None:
        """The last step that the model takes, which is the one that the candidates differ in."""
        for step in reversed(self.steps):
            if type(step) is Step:
                return step
        return None
