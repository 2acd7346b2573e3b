"""The ``tflesion`` command: what is common to all the apps."""

from pathlib import Path
from typing import Any

import click

from tflesion import __version__
from tflesion.apps import options
from tflesion.apps.console import App, finish, progress_bars
from tflesion.bundles.manifest import read_manifest
from tflesion.bundles.shipped import alternatives, shipped_models


@click.group(cls=App, name="tflesion")
@click.version_option(__version__)
def app() -> None:
    """Lesion analysis for MRI. For research, not diagnosis."""


@app.command()
def models() -> None:
    """List the shipped models. Each one's folder holds its model card."""
    for (owner, name), folder in shipped_models().items():
        bundles = folder, *alternatives(folder)
        sequences = "; or ".join(", ".join(read_manifest(b).trained_sequences) for b in bundles)
        click.echo(f"{owner}  {name}  ({sequences})  {folder}")


@app.command()
@click.argument("method", type=click.Choice(["extractor"]))
@click.argument("data", type=options.FOLDER)
@options.training
def train(method: str, out: Path, **arguments: Any) -> None:
    """Train the brain extractor on synthetic heads around the stripped studies in DATA."""
    from tflesion import extractor

    with progress_bars() as progress:
        run = extractor.train(run=out, progress=progress, **arguments)
    finish(f"Done. The bundle is {run.folder}", run.failures)
