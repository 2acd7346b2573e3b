"""Predicting over a cohort, from files to written results."""

import hashlib
from collections.abc import Sequence

from tflesion import __version__
from tflesion.errors import InputError, describe
from tflesion.inference.predictor import Predictor
from tflesion.io.atomic import write_file
from tflesion.io.case import Case
from tflesion.io.output_folder import REPORT, RESULTS, OutputFolder
from tflesion.io.writer import MaskMark, write_mask
from tflesion.parallel import in_parallel
from tflesion.progress import Progress, counted
from tflesion.reports.overlay import draw_overlay, encode
from tflesion.reports.page import write_prediction_report
from tflesion.result import FIRST_COLUMNS, Result
from tflesion.scan import Volume
from tflesion.task import Numbering


def predict_cohort(
    predictor: Predictor,
    cases: Sequence[Case],
    out: OutputFolder,
    numbering: Numbering,
    skip_finished: bool,
    progress: Progress,
) -> list[Result]:
    """Write each case's mask and overlay, then the table and the report. A bad case fails alone."""
    out.start()
    inputs = {path.resolve() for case in cases for path in case.files}

    def attempt(case: Case) -> Result:
        try:
            if out.mask(case.name).resolve() in inputs:
                cause = "the mask would overwrite this input"
                raise InputError(out.mask(case.name), cause, "Choose another output folder")
            return _predict_case(predictor, case, out, numbering, skip_finished)
        except Exception as error:
            return Result(case.name, "failed", describe(error))

    results = list(counted(in_parallel(attempt, cases), len(cases), "Segmenting", progress))
    columns = [f"{region.name}_ml" for region in predictor.task.regions]
    out.write_table(RESULTS, [*FIRST_COLUMNS, *columns], map(Result.row, results))
    write_prediction_report(out.path / REPORT, predictor.task, predictor.bundle.name, results)
    return results


def _predict_case(
    predictor: Predictor, case: Case, out: OutputFolder, numbering: Numbering, skip_finished: bool
) -> Result:
    fingerprint = _fingerprint(case, predictor.bundle.digest, numbering.name)
    record = out.finished(case.name, fingerprint) if skip_finished else None
    mask_path, overlay_path = out.mask(case.name), out.overlay(case.name)
    if record is None:
        out.clear(case.name)
        found = predictor.segment(case)
        scan, volumes = found.scan, found.millilitres()
        caption = "SIMULATED" if case.simulated else ""
        overlay = draw_overlay(
            predictor.task, scan.voxels, scan.present, found.labels, None, caption
        )
        write_file(overlay_path, encode(overlay, ".png"))
        mask = Volume(numbering.encode(found.mask.voxels), found.mask.grid)
        write_mask(mask_path, mask, MaskMark(numbering.name, list(volumes)))
        notes = [*scan.notes] if any(volumes.values()) else [*scan.notes, "No lesion was found."]
        figures = {f"{region}_ml": volume for region, volume in volumes.items()}
        record = {"message": " ".join(notes), "figures": figures}
        out.finish(case.name, fingerprint, record)
    return Result(case.name, "ok", record["message"], record["figures"], mask_path, overlay_path)


def _fingerprint(case: Case, *settings: str) -> str:
    """Changes when an input, the model or an option does."""
    files = [(p.stat().st_size, p.stat().st_mtime_ns) for p in case.files if p.exists()]
    return hashlib.sha256(repr((case, files, settings, __version__)).encode()).hexdigest()
