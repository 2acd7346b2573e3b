"""A tumor-detection run's pictures, divided."""

from collections.abc import Sequence
from dataclasses import replace

from tflesion.datasets.brain_pictures import BrainPicture
from tflesion.prepare.duplicates import groups_of
from tflesion.training.plan import Plan
from tflesion.training.split import MOST_TO_CALIBRATE, Split, split_by_patient


def with_copies_joined(pictures: Sequence[BrainPicture]) -> list[BrainPicture]:
    """Patients who share a picture, or nearly the same one, become one patient."""
    groups = groups_of([p.picture for p in pictures], [p.patient for p in pictures])
    return [replace(p, patient=str(group)) for p, group in zip(pictures, groups, strict=True)]


def split_pictures(plan: Plan, pictures: Sequence[BrainPicture]) -> Split[BrainPicture]:
    pictures = with_copies_joined(pictures)
    patient_of = {picture.name: picture.patient for picture in pictures}
    cases, held_out = split_by_patient(
        pictures, patient_of.__getitem__, plan.validation, plan.seed, MOST_TO_CALIBRATE
    )
    return cases, held_out, []
