"""A light decoder over an encoder's features."""

from collections.abc import Sequence
from typing import Any

import keras
from keras import layers, ops

# Most pixels show nothing, and a network that starts by saying so learns faster.
_FIRST_LOGIT = -4.0


class PyramidDecoder(layers.Layer):
    """Adds each level to the enlarged one below, as in Lin et al. (CVPR 2017).

    ``widths`` run from the finest level, and the deepest has none. The ``outputs`` are logits
    at twice the finest level's resolution.
    """

    def __init__(self, widths: Sequence[int], outputs: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        numbered = list(enumerate(widths))
        self.ups = [layers.Conv2DTranspose(w, 2, 2, name=f"up_{i}") for i, w in numbered]
        self.sides = [layers.Conv2D(w, 1, use_bias=False, name=f"side_{i}") for i, w in numbered]
        self.mixes = [
            layers.Conv2D(w, 3, padding="same", activation="relu", name=f"mix_{i}")
            for i, w in numbered
        ]
        self.head = layers.Conv2D(
            4 * outputs,
            3,
            padding="same",
            kernel_initializer="zeros",
            bias_initializer=keras.initializers.Constant(_FIRST_LOGIT),
            name="head",
        )

    def call(self, levels: Sequence[Any]) -> Any:
        features = levels[-1]
        for i in reversed(range(len(self.ups))):
            features = self.mixes[i](ops.relu(self.ups[i](features) + self.sides[i](levels[i])))
        return ops.depth_to_space(ops.cast(self.head(features), "float32"), 2)
