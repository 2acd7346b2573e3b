"""The tf.data pipeline that feeds the trainer."""

from typing import Any

import numpy as np

from tflesion.methods.method import Sampler
from tflesion.runtime import start_tensorflow
from tflesion.scan import Array


def batches(sampler: Sampler, size: int, seed: int, first_step: int) -> Any:
    """Endless batches, drawn in the background.

    A sample depends only on the seed and its number, so a resumed run sees what it would have.
    """
    tf = start_tensorflow()

    def draw(number: int) -> tuple[Array, ...]:
        return sampler(np.random.default_rng([seed, int(number)]))

    shapes = [part.shape for part in draw(0)]

    def draw_in_graph(number: Any) -> tuple[Any, ...]:
        parts = tf.numpy_function(draw, [number], [tf.float32] * len(shapes))
        return tuple(map(tf.ensure_shape, parts, shapes))

    # On a CPU, more threads would only take cores from the network.
    threads = tf.data.AUTOTUNE if tf.config.list_logical_devices("GPU") else 1
    samples = tf.data.Dataset.counter(first_step * size).map(draw_in_graph, threads)
    return samples.batch(size, drop_remainder=True).prefetch(2)
