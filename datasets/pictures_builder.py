"""What the picture apps' tensorflow-datasets builders share."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, ClassVar

import tensorflow_datasets as tfds

from tflesion.datasets.local_builder import LocalBuilder
from tflesion.datasets.picture_data import PictureData


class PicturesBuilder(LocalBuilder):
    """Examples as training sees them, which ``source`` reads from a user's own download.

    Cases that cannot be read are left out, and listed in ``failures`` with their messages.
    """

    DESCRIPTION: ClassVar[str]
    CITATION: ClassVar[str]

    def __init__(self, *, source: PictureData[Any] | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._source = source
        self.failures: Mapping[str, str] = {}

    def _default_source(self, folder: Path) -> PictureData[Any]:
        raise NotImplementedError

    def _features(self) -> Mapping[str, Any]:
        raise NotImplementedError

    def _info(self) -> Any:
        return tfds.core.DatasetInfo(
            builder=self,
            description=self.DESCRIPTION,
            features=tfds.features.FeaturesDict(dict(self._features())),
            citation=self.CITATION,
            disable_shuffling=True,
        )

    def _split_generators(self, dl_manager: Any) -> dict[str, Any]:
        return {"train": self._generate_examples(Path(dl_manager.manual_dir))}

    def _generate_examples(self, folder: Path) -> Iterator[tuple[int, dict[str, Any]]]:
        source = self._source or self._default_source(folder)
        self.failures = source.failures
        return enumerate(map(asdict, source.examples(folder)))


def plane(dtype: type) -> Any:
    return tfds.features.Tensor(shape=(None, None), dtype=dtype, encoding="zlib")
