"""The command line: read the arguments, then run a command or open the window.

Nothing slow is imported here. Each command is a module of `commands`, loaded only when it runs.
"""

import argparse
import io
import math
import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from pragcolor_gui import __version__
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.terminal import BAD_INPUT, tell

# NumPy's threads spin after each product, and ours are too small to gain from them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141

COMMANDS = {
    "suggest": "rank the candidates for a color and a phrase",
    "batch": "add a result to each row of a CSV file with color and modifier columns",
    "describe": "find the phrases that take one color to another",
    "choose": "say which of some colors a phrase means",
    "words": "list the vocabulary",
    "palette": "read a palette, apply a phrase, and write it in any format",
    "recolor": "change only the colors of a document or a picture",
    "ramp": "make eleven steps, 50 to 950, around a color",
    "generate": "make a palette for a phrase",
    "contrast": "grade the text pairs of a theme",
    "lut": "write a phrase as a 3D LUT",
}


def main() -> int:
    _speak_utf8()
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
        return status
    except PragColorError as error:
        tell(str(error))
    except ImportError as error:
        tell(f"A library cannot be loaded ({error}). Install it, or reinstall PragColor.")
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, which would fail again and say so.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        tell(f"Cannot use {error.filename or 'the output'}: {error.strerror}.")
    return BAD_INPUT


def _run(words: list[str]) -> int:
    # The options go first, wherever they stand, so that what is left begins with the command.
    options, rest = _option_parser().parse_known_args(words)
    if rest and (rest[0] in COMMANDS or rest[0] in ("-h", "--help")):
        arguments = _command_parser().parse_args(rest)
        vars(arguments).update(vars(options))
        return import_module(f"pragcolor_gui.commands.{arguments.command}").run(arguments)
    files = [_existing_file(word) for word in rest if word != "--"]
    if options.json:
        raise PragColorError(f"--json needs a command: {', '.join(COMMANDS)}.")

    from pragcolor_gui.display import check_display

    check_display()  # before Qt is loaded, since Qt aborts
    from pragcolor_gui import app

    return app.run(files, options.model, options.lam, options.strength)


def _existing_file(word: str) -> Path:
    """A mistyped command or option must not open the window."""
    if os.path.isfile(word):  # noqa: PTH113 (Path.is_file raises for an overlong name)
        return Path(word)
    from difflib import get_close_matches

    near = get_close_matches(word.lower(), COMMANDS, n=1)
    remedy = f"Did you mean {near[0]}?" if near else "See pragcolor --help."
    kind = "an option" if word.startswith("-") else "a command or a file"
    raise PragColorError(f"{quoted(word, 200)} is not {kind}. {remedy}")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, where argparse would print the usage too."""
        # The usual cause: a shell splits at spaces, and drops everything from a # on.
        about_count = message.startswith(("unrecognized arguments", "the following arguments"))
        hint = "Put quotes around a #color or a phrase. " if about_count else ""
        raise PragColorError(f"{message}. {hint}See {self.prog} --help.")


def _option_parser() -> _Parser:
    parser = _Parser(prog="pragcolor", add_help=False, allow_abbrev=False)
    add = parser.add_argument
    add("--model", metavar="studio|paper|FOLDER", help="the model to use (default: studio)")
    add(
        "--lambda",
        dest="lam",
        type=_number_up_to(1),
        metavar="X",
        help="from 0, what people typically mean, to 1, true to your color (default: 0.33)",
    )
    add(
        "--strength",
        type=_number_up_to(2),
        metavar="X",
        help="from 0, no change, to 2, double (default: 1)",
    )
    add(
        "--background",
        metavar="COLOR",
        help='what "more contrast" and "readable" are measured on (default: white)',
    )
    add("--json", action="store_true", help="print JSON")
    add("--version", action="version", version=f"PragColor {__version__}")
    return parser


def _command_parser() -> _Parser:
    options = _option_parser()  # read already, and here only for --help to list
    parser = _Parser(
        prog="pragcolor",
        usage="pragcolor [options] [FILE ... | COMMAND ...]",
        description="Say how a color, a palette or a picture should change. "
        "With no command, opens the window.",
        epilog='example: pragcolor suggest "#3a7d44" "a bit dustier"',
        parents=[options],
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(
        prog="pragcolor", dest="command", title="commands", metavar="COMMAND"
    )
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=summary, parents=[options], allow_abbrev=False
        )
        _add_arguments(name, command.add_argument)
    return parser


def _add_arguments(command: str, add: Callable[..., object]) -> None:
    color = {"metavar": "COLOR", "help": 'such as "#3a7d44", "rgb(58 125 68)" or fern'}
    phrase = {"metavar": "PHRASE", "help": 'such as dusty, "too dark" or "more like wet sand"'}
    file = {"metavar": "FILE", "type": Path}
    output = {"metavar": "OUT", "type": Path}
    match command:
        case "suggest":
            add("color", **color)
            add("phrase", **phrase)
        case "batch":
            add("file", metavar="FILE.csv", help="- is standard input")
        case "describe":
            add("start", metavar="FROM", help="the color that you have")
            add("target", metavar="TO", help="the color that you want")
        case "choose":
            add("phrase", metavar="PHRASE", help='such as "the duller green"')
            add("colors", nargs="+", **color)
        case "words":
            add("prefix", metavar="PREFIX", nargs="?", default="", help="only words that begin so")
        case "palette":
            add("file", **file, help="a palette in any supported format, or a picture")
            add("--modifier", metavar="PHRASE", help="apply this phrase to its colors")
        case "recolor":
            add("file", **file, help="a stylesheet, tokens, an SVG, a palette or a picture")
            add("phrase", **phrase)
            add("-o", "--output", **output, help="without it, the changes are only listed")
        case "ramp":
            add("color", **color)
            add("--name", help="the steps are named NAME-50 to NAME-950")
            add("--step", metavar="N", type=int, help="COLOR's step (default: by its lightness)")
        case "generate":
            add("phrase", metavar="PHRASE", help='such as "foggy harbor at dawn"')
            add("--keep", metavar="COLOR", action="append", default=[], help="a color to include")
            add("--count", metavar="N", type=int, default=5, help="how many colors (default: 5)")
            add("--pick", metavar="N", type=int, default=1, help="another of the palettes, 1 to 6")
        case "contrast":
            add("file", **file, help="a theme or a palette")
            pair = {"nargs": 2, "metavar": ("TEXT", "BACKGROUND"), "action": "append"}
            add("--pair", **pair, default=[], help="a further pair, by its colors' names")
        case "lut":
            add("phrase", **phrase)
            add("-o", "--output", metavar="OUT.cube", type=Path, required=True)
    if command in ("palette", "ramp", "generate"):
        add("-o", "--output", **output, help="its extension chooses the format")
        add("--notation", choices=("hex", "rgb", "hsl", "oklch"), help="how CSS writes colors")
        add("--tailwind", action="store_true", help="write CSS as a Tailwind @theme")


def _number_up_to(limit: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not 0 <= number <= limit:  # true of NaN too
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from 0 to {limit}")
        return number

    return read


def _speak_utf8() -> None:
    """Output is UTF-8 in any locale. A windowed program on Windows has no streams at all."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or Path(os.devnull).open("w")  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
        setattr(sys, name, stream)
