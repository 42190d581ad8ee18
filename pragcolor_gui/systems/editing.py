"""The user's own additions to a system: pairs, roles and a second mode."""

from collections.abc import Sequence

from pragcolor_gui.color.names import survey_names
from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.value import Palette, Swatch, UniqueNames


def color_name(color: Color) -> str:
    """One word, fit for a variable's name: "sky-blue"."""
    return survey_names().nearest_name(color).replace(" ", "-")


def with_color(palette: Palette, at: int, color: Color) -> Palette:
    """An alias stands for its source, so that one changes, and its other aliases with it."""
    chosen = palette.swatches[at]
    name = chosen.alias or chosen.name

    def follows(swatch: Swatch) -> bool:
        is_source = bool(chosen.alias) and swatch.name == name
        return swatch.color == chosen.color and (is_source or "" != swatch.alias == name)

    swatches = (
        each._replace(color=color, recipe=None) if place == at or follows(each) else each
        for place, each in enumerate(palette.swatches)
    )
    return palette._replace(swatches=tuple(swatches))


def with_pair(palette: Palette, text: int, background: int) -> Palette:
    """With the pair added, or taken away if the user had added it."""
    palette = _named(_named(palette, text), background)
    pair = palette.swatches[text].name, palette.swatches[background].name
    others = tuple(each for each in palette.pairs if each != pair)
    return palette._replace(pairs=others if pair in palette.pairs else (*others, pair))


def with_role(palette: Palette, role: str, at: int | None) -> Palette:
    """None leaves the role to the names again."""
    roles = {each: name for each, name in palette.roles if each != role}
    if at is not None:
        palette = _named(palette, at)
        roles[role] = palette.swatches[at].name
    return palette._replace(roles=tuple(roles.items()))


def with_mode(palette: Palette, swatches: Sequence[Swatch], mode: str) -> Palette:
    """With these swatches as a further mode. An alias needs no copy, since it follows its name."""
    added = (each._replace(mode=mode) for each in swatches if not each.alias)
    return palette._replace(swatches=(*palette.swatches, *added))


def _named(palette: Palette, at: int) -> Palette:
    """Pairs and roles go by name, so a swatch needs one that no earlier swatch of its mode has."""
    swatches = list(palette.swatches)
    swatch = swatches[at]
    if swatch.name and all(
        each.name != swatch.name or each.mode != swatch.mode for each in swatches[:at]
    ):
        return palette
    names = UniqueNames()
    for name in {each.name for each in swatches}:
        names.take(name)
    swatches[at] = swatch._replace(name=names.take(swatch.name or color_name(swatch.color)))
    return palette._replace(swatches=tuple(swatches))
