"""The ``dataset.json`` of the Medical Segmentation Decathlon and of nnU-Net."""

import json
from pathlib import Path

from pydantic import AliasChoices, BaseModel, Field

from tflesion.errors import InputError


class DatasetJson(BaseModel):
    """``labels`` maps number to name (Decathlon, nnU-Net 1) or name to numbers (nnU-Net 2)."""

    channels: dict[int, str] = Field(validation_alias=AliasChoices("channel_names", "modality"))
    labels: dict[str, str | int | list[int]] = {}

    def numbers_by_name(self) -> dict[str, set[int]]:
        numbers: dict[str, set[int]] = {}
        for key, value in self.labels.items():
            if key.isdecimal():
                numbers[str(value)] = {int(key)}
            else:
                numbers[key] = set(value) if isinstance(value, list) else {int(value)}
        return numbers


def find_dataset_json(folder: Path) -> DatasetJson | None:
    """The description of the files in ``folder``: it lies there, or one level up."""
    for path in (folder / "dataset.json", folder.parent / "dataset.json"):
        if path.is_file():
            try:
                return DatasetJson.model_validate(json.loads(path.read_bytes()))
            except ValueError as error:
                cause = 'it is not JSON with "channel_names" or "modality"'
                cure = 'Write it as {"channel_names": {"0": "FLAIR", "1": "T1", ...}}'
                raise InputError(path, cause, cure) from error
    return None
