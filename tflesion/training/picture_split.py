"""A picture app's cases, divided."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from tflesion.datasets.brain_pictures import BrainPicture
from tflesion.datasets.lumbar import Spine
from tflesion.datasets.picture_classes import KNOWN_KINDS
from tflesion.errors import InputError
from tflesion.measure.tumor_scores import HEALTHY
from tflesion.prepare.duplicates import groups_of
from tflesion.spine import Discs
from tflesion.training.plan import Plan
from tflesion.training.split import Split, split_by_patient

Picture = TypeVar("Picture", BrainPicture, Spine)
# Fitting probabilities takes many held-out patients, and single pictures are quick.
_MOST_TO_CALIBRATE = 200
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
    return *_by_patient(plan, with_copies_joined(pictures)), []


def split_spines(plan: Plan, spines: Sequence[Spine], unlabelled: Sequence[Spine]) -> Split[Spine]:
    cases, held_out = _by_patient(plan, spines)
    unseen = {spine.patient for spine in held_out}
    others = [replace(s, table=Discs().table()) for s in unlabelled if s.patient not in unseen]
    return cases, held_out, others


def _by_patient(plan: Plan, pictures: Sequence[Picture]) -> tuple[list[Picture], list[Picture]]:
    patient_of = {picture.name: picture.patient for picture in pictures}.__getitem__
    return split_by_patient(pictures, patient_of, plan.validation, plan.seed, _MOST_TO_CALIBRATE)
