"""An app's ``experiment`` commands."""

import pkgutil
from typing import Any

import click

from tflesion.apps import options
from tflesion.apps.console import finish, progress_bars
from tflesion.apps.options import Decorator

DATA_AND_OUT = (
    click.argument("data", type=options.FOLDER),
    options.out("The folder for the tables, and for any models."),
)


class Experiments(click.Group):
    """Each command calls the function of its name in ``module``."""

    def __init__(self, module: str) -> None:
        description = "Repeat the papers' experiments on the labelled cases in DATA."
        super().__init__("experiment", help=description)
        self._module = module

    def add(self, name: str, description: str, *parameters: Decorator) -> None:
        def run(**arguments: Any) -> None:
            function = pkgutil.resolve_name(f"{self._module}:{name.replace('-', '_')}")
            given = {key: value for key, value in arguments.items() if value is not None}
            with progress_bars() as progress:
                outcome = function(progress=progress, **given)
            brief = outcome.summary.filter(regex="(?<!_std)(?<!_median)$")
            click.echo(brief.to_string(float_format="%.3g", na_rep=""))
            finish(f"Done. The tables are in {outcome.folder}", outcome.failures)

        self.command(name, help=description)(options.stacked(*parameters)(run))


def numbers(name: str, description: str, least: int = 1) -> Decorator:
    def parse(context: click.Context, option: click.Parameter, text: str | None) -> Any:
        words = [] if text is None else text.split(",")
        return [click.IntRange(least)(word, option, context) for word in words] or None

    return click.option(name, metavar="A,B,...", callback=parse, help=description)
