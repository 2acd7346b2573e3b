"""The tf.data pipeline that feeds the trainer."""

from typing import Any

import numpy as np

from tflesion.methods.recipe import Sampler
from tflesion.runtime import start_tensorflow
from tflesion.scan import Array


def batches(sampler: Sampler, seed: int, first_step: int) -> Any:
    """Endless batches, drawn in the background.

    A batch depends only on the seed and its step, so a resumed run sees what it would have.
    """
    tf = start_tensorflow()

    def draw(step: int) -> tuple[Array, ...]:
        return sampler(np.random.default_rng([seed, int(step)]))

    shapes, types = zip(*((part.shape, part.dtype) for part in draw(0)), strict=True)

    def draw_in_graph(step: Any) -> tuple[Any, ...]:
        return tuple(map(tf.ensure_shape, tf.numpy_function(draw, [step], list(types)), shapes))

    # On a CPU, more threads would only take cores from the network.
    threads = tf.data.AUTOTUNE if tf.config.list_logical_devices("GPU") else 1
    return tf.data.Dataset.counter(first_step).map(draw_in_graph, threads).prefetch(2)
