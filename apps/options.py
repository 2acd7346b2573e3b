"""Options that several commands share."""

import json
from pathlib import Path
from typing import Any

import click

PATH = click.Path(path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


def _split(context: click.Context, option: click.Parameter, text: str | None) -> list[str] | None:
    return [word.strip() for word in text.split(",")] if text else None


def _assignments(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> dict[str, Any]:
    try:
        return {key: json.loads(value) for key, value in (text.split("=", 1) for text in texts)}
    except ValueError as error:
        raise click.BadParameter("write it as steps=500 or widths=[16,32]") from error


def out(description: str, **attributes: Any) -> Any:
    required = "default" not in attributes
    return click.option(
        "-o", "--out", type=FOLDER, required=required, help=description, **attributes
    )


model = click.option("--model", metavar="M", help="A shipped model's name, or a bundle's folder.")
order = click.option(
    "--order",
    metavar="A,B,...",
    callback=_split,
    help="The sequences in stacked or numbered files, if there is no dataset.json.",
)
settings = click.option(
    "--set",
    "settings",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_assignments,
    help="Change one of the preset's settings, such as steps=500.",
)
