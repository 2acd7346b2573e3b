"""A training run, from labelled cases to a bundle."""

import hashlib
import json
import math
import shutil
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from tflesion import __version__
from tflesion.bundles.bundle import Bundle, load_bundle, save_bundle
from tflesion.bundles.manifest import MANIFEST, Manifest, Training, read_manifest
from tflesion.errors import InputError
from tflesion.io.atomic import write_file
from tflesion.methods import make_method
from tflesion.methods.method import Method
from tflesion.prepare.example import Example
from tflesion.progress import Progress
from tflesion.runtime import machine_precision, precision
from tflesion.task import Task
from tflesion.training.board import Board
from tflesion.training.plan import Plan
from tflesion.training.split import split_by_patient
from tflesion.training.store import StoredCase, store
from tflesion.training.trainer import Budget, Trainer

_PLAN = "run.json"
_FINE_TUNING_RATE_SHARE = 0.25


def train_run(
    task: Task,
    plan: Plan,
    examples: Callable[[float], Iterable[Example]],
    run: Path,
    resume: bool,
    progress: Progress,
) -> None:
    """Train into the folder ``run``. ``examples`` yields the cases at a given spacing."""
    _check_folder(run, resume)
    method, network, parent = _start(task, plan)
    (cache := run / ".prepared-cases").mkdir(parents=True, exist_ok=True)
    try:
        stored = [
            store(example, cache / str(number))
            for number, example in enumerate(examples(method.settings.spacing))
        ]
        if not any(case.landmarks for case in stored):
            cure = "Give a folder of cases that each have scans and a mask"
            raise InputError(plan.data, "it has no usable case with a marked lesion", cure)
        cases, held_out = split_by_patient(stored, task.patient_of, plan.validation, plan.seed)
        _pin(run, plan, method, cases, held_out)

        trainer = Trainer(method, network, run / "checkpoints")
        budget = _budget(plan, method)
        if budget.spent(trainer.step, trainer.seconds) == 1 and _is_saved(run, trainer.step):
            return
        with closing(Board(run / "logs", method, network, held_out)) as board:
            for step in trainer.run(cases, budget, plan.seed):
                board.record(step)
                progress("Training", step.progress, f"step {step.number}, loss {step.loss:.3f}")
            validation_dice = board.validate(trainer.step)
    finally:
        shutil.rmtree(cache)

    manifest = Manifest(
        tflesion_version=__version__,
        app=task.app,
        method=plan.method,
        sequences=task.sequences,
        trained_sequences=tuple(s for s in task.sequences if _has_seen(s, cases, parent)),
        labels=dict(sorted((region.labels[0], region.tissue) for region in task.regions)),
        settings=method.settings.model_dump(mode="json"),
        training=Training(
            command=plan.command(task.app),
            data=plan.data.resolve().name,
            cases=len(cases),
            validation_cases=len(held_out),
            steps=trainer.step,
            minutes=round(trainer.seconds / 60, 1),
            seed=plan.seed,
            precision=precision(),
            validation_dice=validation_dice,
            parent=parent.manifest.training if parent else None,
        ),
    )
    save_bundle(run, manifest, network)


def _check_folder(run: Path, resume: bool) -> None:
    if _has_checkpoint(run):
        if not resume:
            cure = "Add --resume to go on with it, or choose another folder"
            raise InputError(run, "it already holds a run", cure)
    # A run that was stopped before its first checkpoint can simply start again.
    elif {path.name for path in run.glob("[!.]*")} - {_PLAN, "logs", "checkpoints"}:
        raise InputError(run, "it holds other files", "Choose a new or empty folder")


def _has_checkpoint(run: Path) -> bool:
    return (run / _PLAN).exists() and (run / "checkpoints" / "checkpoint").exists()


def _is_saved(run: Path, step: int) -> bool:
    return (run / MANIFEST).exists() and read_manifest(run).training.steps == step


def _start(task: Task, plan: Plan) -> tuple[Method[Any], Any, Bundle | None]:
    """The method, its network with the first weights, and the bundle that they came from."""
    parent = load_bundle(task, plan.init) if plan.init else None
    inherited: dict[str, Any] = {}
    if parent:
        if parent.manifest.method != plan.method:
            cause = f"it is a {parent.manifest.method} model"
            raise InputError(parent.name, cause, f"Give --init a {plan.method} model")
        inherited = {} if plan.preset else dict(parent.manifest.settings)
        rate = make_method(plan.method, task, plan.preset, inherited).settings.learning_rate
        inherited["learning_rate"] = rate * _FINE_TUNING_RATE_SHARE
    method = make_method(plan.method, task, plan.preset, {**inherited, **plan.settings})

    import keras

    keras.utils.set_random_seed(plan.seed)
    with machine_precision():
        network = method.network()
    if parent:
        try:
            network.set_weights(parent.network.get_weights())
        except ValueError as error:
            cure = "Leave out --preset, and any setting that changes the network"
            raise InputError(parent.name, "its network has other sizes", cure) from error
    return method, network, parent


def _budget(plan: Plan, method: Method[Any]) -> Budget:
    if plan.minutes is None:
        return Budget(steps=method.settings.steps)
    return Budget(method.settings.steps if "steps" in plan.settings else math.inf, plan.minutes)


def _has_seen(sequence: str, cases: Sequence[StoredCase], parent: Bundle | None) -> bool:
    inherited = parent is not None and sequence in parent.manifest.trained_sequences
    return inherited or any(sequence in case.present for case in cases)


def _pin(run: Path, plan: Plan, method: Method[Any], *splits: Sequence[StoredCase]) -> None:
    """Record what a resumed run must share with this one. Only the budget may change."""
    cases = [[(case.name, case.digest) for case in split] for split in splits]
    now = {
        "method": plan.method,
        "seed": plan.seed,
        **method.settings.model_dump(mode="json", exclude={"steps"}),
        "set of cases": hashlib.sha256(json.dumps(cases).encode()).hexdigest(),
    }
    if _has_checkpoint(run):
        before = json.loads((run / _PLAN).read_bytes())
        if changed := [key for key, value in before.items() if now.get(key) != value]:
            cure = "Resume it as it was started, or fine-tune in a new folder with --init"
            raise InputError(run, f"it was started with another {changed[0]}", cure)
    write_file(run / _PLAN, json.dumps(now, indent=2))
