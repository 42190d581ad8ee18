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
    for step, name, *_ in ramp.swatches:
        value = format_css(
            step, f"{arguments.notation}()" if arguments.notation not in (None, "hex") else "#hex"
        )
        white, black = (contrast_ratio(step, page) for page in (WHITE, BLACK))
        mark = "  (yours)" if step == color else ""
        print(
            f"{block(step)}{value}  {name:<{len(ramp.name) + 4}}  {white:5.2f} on white  {black:5.2f} on black{mark}"
        )
    return 0
