"""The ``glioma`` command."""

import click

from tflesion.apps import options
from tflesion.apps.glioma_experiments import experiment
from tflesion.apps.segmentation import make_segmentation_app
from tflesion.datasets.brats import GLIOMA

app = make_segmentation_app(
    GLIOMA,
    "Segment gliomas in skull-stripped brain MRI, from any of FLAIR, T1, T1c and T2.",
    [
        click.option(
            "--unlabelled", type=options.FOLDER, help="More cases, for sdae to pre-train on."
        )
    ],
)
app.add_command(experiment)
