"""A small 3-D U-Net that takes a whole brain in one pass."""

from collections.abc import Sequence
from typing import Any

import keras
from keras import layers, ops

# Lesions are rare, so training starts from "background everywhere".
_INITIAL_LOGIT = -4.0


def _convolution(width: int, name: str, **options: Any) -> layers.Conv3D:
    defaults = {"padding": "same", "activation": "relu", "kernel_initializer": "he_normal"}
    return layers.Conv3D(width, 3, name=name, **(defaults | options))


class EncoderLevel(layers.Layer):
    """Halve the resolution, then refine with one residual block."""

    def __init__(self, width: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.down = _convolution(width, "down", strides=2)
        self.first = _convolution(width, "first")
        # A block that starts as the identity trains stably without normalisation layers.
        self.second = _convolution(width, "second", activation=None, kernel_initializer="zeros")

    def call(self, features: Any) -> Any:
        features = self.down(features)
        return ops.relu(features + self.second(self.first(features)))


class DecoderLevel(layers.Layer):
    """Double the resolution and merge the encoder's features of that level."""

    def __init__(self, width: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.up = layers.Conv3DTranspose(width, 2, strides=2, use_bias=False, name="up")
        self.merge = _convolution(width, "merge")

    def call(self, features: Any, skip: Any) -> Any:
        return self.merge(self.up(features) + skip)


class ResidualUNet(keras.Model):
    """3-D U-Net (Cicek et al., MICCAI 2016), with three departures that suit a CPU.

    No convolution runs at full resolution: the first has stride 2, and the head gives the
    2x2x2 voxels of each cell at once. Skips are added, not concatenated. There are no
    normalisation layers, so patches and whole brains are treated alike.

    Maps ``(batch, z, y, x, sequences)`` to logits ``(batch, z, y, x, regions)``. Each side
    must be a multiple of ``2 ** len(widths)``.
    """

    def __init__(self, widths: Sequence[int], regions: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.widths = tuple(widths)
        self.regions = regions
        self.encoder = [EncoderLevel(w, name=f"encoder_{i}") for i, w in enumerate(widths)]
        self.decoder = [DecoderLevel(w, name=f"decoder_{i}") for i, w in enumerate(widths[:-1])]
        self.head = layers.Conv3D(
            8 * regions,
            1,
            kernel_initializer=keras.initializers.RandomNormal(stddev=0.01),
            bias_initializer=keras.initializers.Constant(_INITIAL_LOGIT),
            name="head",
        )

    def build(self, input_shape: tuple[int | None, ...]) -> None:
        side = 2 ** len(self.widths)
        self.call(ops.zeros((1, side, side, side, input_shape[-1])))

    def call(self, scans: Any) -> Any:
        features, skips = scans, []
        for level in self.encoder:
            features = level(features)
            skips.append(features)
        for level, skip in zip(reversed(self.decoder), reversed(skips[:-1]), strict=True):
            features = level(features, skip)
        return ops.cast(self._cells_to_voxels(self.head(features)), "float32")

    def _cells_to_voxels(self, cells: Any) -> Any:
        _, z, y, x, _ = ops.shape(cells)
        cells = ops.reshape(cells, (-1, y, x, 2, 2, 2 * self.regions))
        voxels = ops.transpose(cells, (0, 3, 1, 4, 2, 5))
        return ops.reshape(voxels, (-1, 2 * z, 2 * y, 2 * x, self.regions))

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "widths": list(self.widths), "regions": self.regions}
