"""Running a Keras network on arrays."""

import threading
from typing import Any

import numpy as np

from tflesion.methods.method import Forward
from tflesion.runtime import start_tensorflow
from tflesion.scan import Array


def compile_forward(network: Any) -> Forward:
    """One graph for inputs of any size, which threads can share."""
    tf = start_tensorflow()
    graphs: dict[tuple[int, int], Any] = {}
    # A second pass at the same time would double the memory and gain nothing.
    lock = threading.Lock()

    def forward(batch: Array) -> Array:
        with lock:
            axes, channels = key = batch.ndim, batch.shape[-1]
            if key not in graphs:
                signature = [tf.TensorSpec([None] * (axes - 1) + [channels])]
                graphs[key] = tf.function(network, input_signature=signature, autograph=False)
            return np.asarray(graphs[key](batch))

    return forward
