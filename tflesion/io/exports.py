"""A folder of exported models, in TensorFlow Serving's layout."""

from pathlib import Path

from tflesion.errors import InputError

CONFIG, ABOUT = "models.config", "assets.extra/tflesion.json"
_HEADING = "# Written by tflesion export. Mount this folder at /models.\n"


def versions(model: Path) -> dict[int, Path]:
    found = (path.parent for path in model.glob("*/saved_model.pb"))
    return dict(sorted((int(path.name), path) for path in found if path.name.isdecimal()))


def exported_models(folder: Path) -> dict[str, dict[int, Path]]:
    found = {path.name: versions(path) for path in sorted(folder.glob("[!.]*"))}
    return {name: own for name, own in found.items() if own}


def next_version(model: Path) -> Path:
    taken = [int(path.name) for path in model.glob("*") if path.name.isdecimal()]
    return model / str(max(taken, default=0) + 1)


def model_config(folder: Path) -> str:
    """One for all the models in ``folder``. Raises if it would replace a person's own."""
    path = folder / CONFIG
    if path.exists() and not path.read_bytes().startswith(_HEADING.encode()):
        raise InputError(path, "tflesion did not write it", "Choose another output folder")
    entries = (
        f'  config {{ name: "{name}" base_path: "/models/{name}" model_platform: "tensorflow" }}\n'
        for name in exported_models(folder)
    )
    return f"{_HEADING}model_config_list {{\n{''.join(entries)}}}\n"
