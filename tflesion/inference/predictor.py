"""Segmenting one case, in memory."""

from dataclasses import dataclass
from pathlib import Path

from tflesion.bundles.bundle import load_bundle
from tflesion.inference.forward import compile_forward
from tflesion.io.case import Case
from tflesion.prepare.load import load_scan
from tflesion.prepare.resample import resample
from tflesion.scan import Array, Scan, Volume, bounding_box
from tflesion.task import Region, Task


@dataclass(frozen=True, eq=False)
class Segmentation:
    """``labels`` lie on the scan's grid, and ``mask`` on the input's own.

    ``regions`` are those that the case's sequences can show.
    """

    scan: Scan
    labels: Array
    mask: Volume
    regions: tuple[Region, ...]

    def millilitres(self) -> dict[str, float]:
        marked = self.mask.voxels[self.mask.voxels != 0]
        return {
            region.name: round(int(region.mask(marked).sum()) * self.mask.grid.voxel_ml, 3)
            for region in self.regions
        }


class Predictor:
    """A model, loaded once and ready for any number of cases, from any thread."""

    def __init__(self, task: Task, model: str | Path | None = None) -> None:
        self.task = task
        self.bundle = load_bundle(task, model or task.default_model)
        self._forward = compile_forward(self.bundle.network)

    def segment(self, case: Case) -> Segmentation:
        method, manifest = self.bundle.method, self.bundle.manifest
        scan = load_scan(
            case, manifest.sequences, method.settings.spacing, manifest.trained_sequences
        )
        labels = method.segment(self._forward, scan.voxels, scan.present)
        box = bounding_box(labels, margin=1) or (slice(0, 1),) * 3
        mask = resample(Volume(labels, scan.grid).crop(box), scan.native, labels=True)
        return Segmentation(scan, labels, mask, self.task.visible_regions(scan.present))
