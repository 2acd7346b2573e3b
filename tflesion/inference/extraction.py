"""The shipped brain extractor, loaded when the first head needs it."""

import threading
from functools import cache

from tflesion.datasets.heads import HEADS
from tflesion.inference.loaded import LoadedModel
from tflesion.scan import Array

_LOADING = threading.Lock()


def brain_logits(head: Array) -> Array:
    """See :meth:`tflesion.methods.extractor.Extractor.logits`."""
    with _LOADING:
        model = _extractor()
    logits: Array = model.method.logits(model.forward, head)
    return logits


@cache
def _extractor() -> LoadedModel:
    return LoadedModel(HEADS)
