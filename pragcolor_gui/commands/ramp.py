"""`ramp COLOR [--name NAME] [--step N] [-o OUT]`: eleven steps, one of them the color."""

from argparse import Namespace

from pragcolor_gui.color.contrast import BLACK, WHITE, contrast_ratio
from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.commands.inputs import read_color
from pragcolor_gui.commands.palette import deliver
from pragcolor_gui.engine import Engine
from pragcolor_gui.terminal import block


def run(arguments: Namespace) -> int:
    color = read_color(arguments.color)
    ramp = Engine.ramp(color, arguments.name or "", arguments.step)
    if arguments.json or arguments.output or arguments.tailwind:
        deliver(ramp, arguments)
        return 0
    notation = "#hex" if arguments.notation in (None, "hex") else f"{arguments.notation}()"
    for step, name, *_ in ramp.swatches:
        white, black = (contrast_ratio(step, page) for page in (WHITE, BLACK))
        line = f"{block(step)}{format_css(step, notation)}  {name:<{len(ramp.name) + 4}}"
        print(
            f"{line}  {white:5.2f} on white  {black:5.2f} on black" + "  (yours)" * (step == color)
        )
    return 0
