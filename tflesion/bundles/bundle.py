"""Saving and loading a model. Loading runs no code from the bundle."""

import hashlib
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from tflesion.bundles.manifest import MANIFEST, Manifest, read_manifest
from tflesion.bundles.shipped import SHIPPED, locate
from tflesion.errors import InputError
from tflesion.io.atomic import replacing, write_file
from tflesion.methods import make_method
from tflesion.methods.forward import compile_forward
from tflesion.methods.recipe import Forward, Recipe
from tflesion.runtime import machine_precision
from tflesion.scan import Array
from tflesion.task import BaseTask

WEIGHTS = "weights.npz"
CARD = "model_card.md"
_FITTED = "fitted:"


@dataclass(frozen=True, eq=False)
class Bundle:
    """A loaded model. ``digest`` changes whenever its results could."""

    name: str
    manifest: Manifest
    method: Any
    network: Any
    digest: str
    folder: Path
    forward: Forward

    def __reduce__(self) -> tuple[Any, ...]:
        """A cluster's workers load it themselves, a shipped one from their own installation."""
        is_shipped = self.folder.is_relative_to(SHIPPED)
        folder = self.folder.relative_to(SHIPPED) if is_shipped else self.folder
        return _load_again, (self.method.task, folder, self.digest)


def save_bundle(folder: Path, manifest: Manifest, method: Recipe[Any], network: Any) -> None:
    weights: dict[str, Any] = {
        name: variable.numpy().astype(np.float16) for name, variable in _variables(network).items()
    }
    # An SVM's terms cancel one another, which float16 is too coarse for.
    weights |= {_FITTED + name: array.astype(np.float32) for name, array in method.fitted.items()}
    with replacing(folder / WEIGHTS) as partial:
        np.savez_compressed(partial, **weights)
        # So that no earlier manifest ever stands beside these weights.
        (folder / MANIFEST).unlink(missing_ok=True)
    templates = jinja2.Environment(loader=jinja2.PackageLoader("tflesion.bundles", "."))
    card = templates.get_template("card.md.jinja").render(
        dict(manifest),
        size=network.count_params(),
        input=method.describe_input(manifest.trained_sequences),
    )
    write_file(folder / CARD, card + "\n")
    # Last, because it is what makes the folder a bundle.
    write_file(folder / MANIFEST, manifest.model_dump_json(indent=2) + "\n")


def load_bundle(task: BaseTask, model: str | Path, precision: str | None = None) -> Bundle:
    folder = locate(task.app, model)
    manifest = read_manifest(folder)
    # A detector knows only normal tissue, so it serves any app that has its sequences.
    is_detector = manifest.method in task.methods and "sequences" in manifest.settings
    fits = is_detector and set(manifest.trained_sequences) <= set(task.sequences)
    if not fits and (manifest.app, manifest.sequences) != (task.app, task.sequences):
        cause = f"it is a model for {manifest.app} and {', '.join(manifest.trained_sequences)}"
        raise InputError(folder, cause, f"Give a model that {task.app} train wrote")
    method = make_method(manifest.method, task, None, manifest.settings)
    with machine_precision(precision):
        network = method.network()
    method.fitted = _load_weights(folder / WEIGHTS, network)
    digest = hashlib.sha256((folder / WEIGHTS).read_bytes() + manifest.model_dump_json().encode())
    folder, forward = folder.resolve(), compile_forward(network)
    return Bundle(folder.name, manifest, method, network, digest.hexdigest(), folder, forward)


def _load_again(task: BaseTask, folder: Path, digest: str) -> Bundle:
    bundle = load_bundle(task, SHIPPED / folder)
    if bundle.digest != digest:
        cure = "Install the same tflesion on every machine, and leave the bundle as it is"
        raise InputError(folder, "a worker finds another model under this name", cure)
    return bundle


def _load_weights(path: Path, network: Any) -> dict[str, Array]:
    """Fill ``network``, and return the arrays that were fitted beside it."""
    try:
        with np.load(path, allow_pickle=False) as weights:
            for name, variable in _variables(network).items():
                variable.assign(np.asarray_chkfinite(weights[name], np.float32))
            fitted = (name for name in weights if name.startswith(_FITTED))
            return {name.removeprefix(_FITTED): weights[name] for name in fitted}
    except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile) as error:
        cause = f"it is missing, damaged, or not that of the network in {MANIFEST}"
        raise InputError(path, cause, "Copy the bundle again") from error


def _variables(network: Any) -> dict[str, Any]:
    return {
        variable.path.removeprefix(f"{network.name}/"): variable for variable in network.weights
    }
