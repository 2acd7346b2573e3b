"""A tumor-detection run's pictures, divided."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from tflesion.datasets.brain_pictures import BrainPicture
from tflesion.datasets.picture_classes import HEALTHY, KNOWN_KINDS
from tflesion.errors import InputError
from tflesion.prepare.duplicates import groups_of
from tflesion.training.plan import Plan
from tflesion.training.split import MOST_TO_CALIBRATE, Split, split_by_patient

_LOG = logging.getLogger(__name__)


def with_copies_joined(pictures: Sequence[BrainPicture]) -> list[BrainPicture]:
    """Patients who share a picture, or nearly the same one, become one patient."""
    groups = groups_of([p.picture for p in pictures], [p.patient for p in pictures])
    return [replace(p, patient=str(group)) for p, group in zip(pictures, groups, strict=True)]


def split_pictures(plan: Plan, pictures: Sequence[BrainPicture]) -> Split[BrainPicture]:
    kinds = {picture.kind for picture in pictures}
    if plan.healthy and HEALTHY not in kinds:
        raise InputError(
            "--healthy",
            f"no class is called {plan.healthy}",
            f"Use one of {', '.join(sorted(kinds))}",
        )
    if others := sorted(kinds - set(KNOWN_KINDS)):
        advice = "If one is healthy, name it with --healthy."
        _LOG.warning("Taking %s for types of tumour. %s", ", ".join(others), advice)
    pictures = with_copies_joined(pictures)
    patient_of = {picture.name: picture.patient for picture in pictures}
    cases, held_out = split_by_patient(
        pictures, patient_of.__getitem__, plan.validation, plan.seed, MOST_TO_CALIBRATE
    )
    return cases, held_out, []
