"""Finding a model by its name or path."""

from pathlib import Path

from tflesion.bundles.manifest import MANIFEST
from tflesion.errors import InputError
from tflesion.saved_models import SHIPPED


def shipped_models() -> dict[tuple[str, str], Path]:
    """The folder of each shipped bundle, by app and name."""
    manifests = sorted(SHIPPED.glob(f"*/*/{MANIFEST}"))
    return {(path.parents[1].name, path.parent.name): path.parent for path in manifests}


def locate(app: str, model: str | Path) -> Path:
    """A shipped name wins over a folder of that name; write ``./unet`` for the folder."""
    shipped = {name: path for (owner, name), path in shipped_models().items() if owner == app}
    if isinstance(model, str) and model in shipped:
        return shipped[model]
    if not Path(model).is_dir():
        cure = f"Give a bundle's folder, or one of {', '.join(shipped)}"
        raise InputError(str(model), "there is no such model", cure)
    return Path(model)


def alternatives(folder: Path) -> list[Path]:
    """The bundles within a bundle, for cases with other sequences."""
    return [manifest.parent for manifest in sorted(folder.glob(f"alternatives/*/{MANIFEST}"))]
