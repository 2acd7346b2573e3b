"""A disc run's spines, divided."""

from collections.abc import Sequence
from dataclasses import replace

from tflesion.datasets.lumbar import Spine
from tflesion.spine import Discs
from tflesion.training.plan import Plan
from tflesion.training.split import MOST_TO_CALIBRATE, Split, split_by_patient


def split_spines(plan: Plan, spines: Sequence[Spine], unlabelled: Sequence[Spine]) -> Split[Spine]:
    patient_of = {spine.name: spine.patient for spine in spines}
    cases, held_out = split_by_patient(
        spines, patient_of.__getitem__, plan.validation, plan.seed, MOST_TO_CALIBRATE
    )
    unseen = {spine.patient for spine in held_out}
    others = [replace(s, table=Discs().table()) for s in unlabelled if s.patient not in unseen]
    return cases, held_out, others
