"""The two networks that tell brain from the rest of a head."""

from collections.abc import Sequence
from typing import Any

import keras
from keras import ops

from tflesion.networks.residual_unet import ResidualUNet


class BrainNetwork(keras.Model):
    """Calling it maps volumes ``(batch, z, y, x, 1)`` to logits, and ``in_plane`` single slices.

    Sides are multiples of ``2 ** len(widths)``.
    """

    def __init__(self, widths: Sequence[int], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.widths = tuple(widths)
        self.volumes = ResidualUNet(widths, 1, name="volumes")
        self.slices = ResidualUNet(widths, 1, planar=True, name="slices")

    def build(self, input_shape: tuple[int | None, ...]) -> None:
        self.call(ops.zeros((1, 32, 32, 32, 1)))
        self.in_plane(ops.zeros((1, 32, 32, 1)))

    def call(self, heads: Any) -> Any:
        return self.volumes(heads)

    def in_plane(self, slices: Any) -> Any:
        return ops.squeeze(self.slices(ops.expand_dims(slices, 1)), 1)

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "widths": list(self.widths)}
