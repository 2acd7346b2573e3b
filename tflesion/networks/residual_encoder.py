"""The first three stages of a ResNet-18, for grey pictures."""

from collections.abc import Mapping, Sequence
from typing import Any

import keras
import numpy as np
from keras import layers, ops

_IMAGENET_MEAN, _IMAGENET_DEVIATION = 0.45, 0.226
_NORM_EPSILON = 1e-5


class ScaledConvolution(layers.Layer):
    """A convolution with a gain for each filter, which stands in for batch normalisation.

    The gain multiplies the kernel and not the features, so it costs next to nothing.
    """

    def __init__(
        self, width: int, side: int, stride: int = 1, gain: float = 1.0, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self.width, self.side, self.stride, self.first_gain = width, side, stride, gain

    def build(self, input_shape: tuple[int, ...]) -> None:
        shape = (self.side, self.side, input_shape[-1], self.width)
        gain = keras.initializers.Constant(self.first_gain)
        self.kernel = self.add_weight(shape, "lecun_normal", name="kernel")
        self.gain = self.add_weight((self.width,), gain, name="gain")
        self.bias = self.add_weight((self.width,), "zeros", name="bias")

    def call(self, features: Any) -> Any:
        convolved = ops.conv(features, self.kernel * self.gain, self.stride, "same")
        return ops.add(convolved, self.bias)

    def fold(self, weights: Mapping[str, Any], convolution: str, norm: str) -> None:
        """Take over one of PyTorch's convolutions, and the batch normalisation after it."""
        kernel = weights[f"{convolution}.weight"].transpose(2, 3, 1, 0)
        if self.kernel.shape[2] == 1:
            kernel = kernel.sum(axis=2, keepdims=True)  # Grey is the same in all three colours.
        length = np.sqrt(np.square(kernel).sum(axis=(0, 1, 2))) + _NORM_EPSILON
        scale = weights[f"{norm}.weight"] / np.sqrt(weights[f"{norm}.running_var"] + _NORM_EPSILON)
        self.kernel.assign(kernel / length)
        self.gain.assign(scale * length)
        self.bias.assign(weights[f"{norm}.bias"] - scale * weights[f"{norm}.running_mean"])


class ResidualBlock(layers.Layer):
    """Starts as the identity, or as a projection if it ``halves`` the picture."""

    def __init__(self, width: int, halves: bool, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.first = ScaledConvolution(width, 3, 1 + halves, 2**0.5, name="first")
        self.second = ScaledConvolution(width, 3, gain=0, name="second")
        self.shortcut = ScaledConvolution(width, 1, name="shortcut") if halves else None

    def call(self, features: Any) -> Any:
        change = self.second(ops.relu(self.first(features)))
        if self.shortcut:
            # "Same" padding centres a stride of 2 on the odd pixels.
            features = self.shortcut(features[:, 1::2, 1::2])
        return ops.relu(features + change)


class ResidualEncoder(layers.Layer):
    """He et al. (CVPR 2016), with ``blocks`` in each stage, and without normalisation.

    Maps ``(batch, y, x, 1)``, from 0 to about 1, to features at strides 4, 8, 16 and so on.
    """

    def __init__(self, widths: Sequence[int], blocks: Sequence[int], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.stem = ScaledConvolution(widths[0], 7, 2, name="stem")
        self.stages = [
            [
                ResidualBlock(width, stage > 0 and block == 0, name=f"block_{stage}_{block}")
                for block in range(count)
            ]
            for stage, (width, count) in enumerate(zip(widths, blocks, strict=True))
        ]

    def call(self, pictures: Any) -> list[Any]:
        features = self.stem((pictures - _IMAGENET_MEAN) / _IMAGENET_DEVIATION)
        features, levels = ops.relu(ops.max_pool(features, 3, 2, "same")), []
        for stage in self.stages:
            for block in stage:
                features = block(features)
            levels.append(features)
        return levels

    def take_over(self, weights: Mapping[str, Any]) -> None:
        """Start the first three stages from a ResNet's weights, as timm names them."""
        self.stem.fold(weights, "conv1", "bn1")
        for number, stage in enumerate(self.stages[:3], start=1):
            for place, block in enumerate(stage):
                name = f"layer{number}.{place}"
                block.first.fold(weights, f"{name}.conv1", f"{name}.bn1")
                block.second.fold(weights, f"{name}.conv2", f"{name}.bn2")
                if block.shortcut:
                    block.shortcut.fold(weights, f"{name}.downsample.0", f"{name}.downsample.1")
