"""All the metrics of a region, for one case and over a cohort."""

from collections.abc import Sequence

import pandas as pd

from tflesion.measure.lesionwise import lesionwise_dice
from tflesion.measure.overlap import dice, rates
from tflesion.measure.surface import hd95
from tflesion.result import Result
from tflesion.scan import Array, Grid
from tflesion.task import Region

METRIC_TITLES = {
    "dice": "Dice",
    "lesionwise_dice": "Lesion-wise Dice",
    "hd95": "HD95 (mm)",
    "sensitivity": "Sensitivity",
    "specificity": "Specificity",
    "precision": "Precision",
}


def score(reference: Array, prediction: Array, grid: Grid) -> dict[str, float]:
    """The metrics that are defined for two boolean masks on ``grid``."""
    scores = {
        "dice": dice(reference, prediction),
        "lesionwise_dice": lesionwise_dice(reference, prediction, grid.voxel_ml),
        "hd95": hd95(reference, prediction, grid.spacing),
        **rates(reference, prediction),
    }
    return {metric: value for metric, value in scores.items() if value is not None}


def values_of(results: Sequence[Result], region: Region, metric: str) -> list[float]:
    column = f"{region.name}_{metric}"
    return [result.figures[column] for result in results if column in result.figures]


def summarise(regions: Sequence[Region], results: Sequence[Result]) -> pd.DataFrame:
    """A row for each region and metric, over the cases that have a value for it."""
    rows = {
        (region.name, metric): pd.Series(values_of(results, region, metric), dtype=float).describe()
        for region in regions
        for metric in METRIC_TITLES
    }
    titles = {"count": "cases", "25%": "q1", "50%": "median", "75%": "q3"}
    summary = pd.DataFrame(rows).T.rename(columns=titles).rename_axis(["region", "metric"])
    return summary.astype({"cases": int})
