"""Export each survey name's mean color and spread."""

from pathlib import Path

from pragcolor_gui.color.names import NAME_COLUMNS
from pragcolor_gui.language.people import is_crude
from training.survey import Survey


def write_names(survey: Survey, path: Path) -> None:
    lines = ["\t".join(NAME_COLUMNS)]
    for label, name in survey.names.items():
        colors = survey.colors[label]
        numbers = [f"{number:.4f}" for number in (*colors.mean(axis=0), *colors.std(axis=0))]
        lines.append("\t".join([name, str(int(not is_crude(name))), *numbers]))
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
