"""The training stage that the picture apps' convolutional networks share."""

from collections.abc import Callable
from typing import Any

from tflesion.methods.recipe import Sampler, Stage
from tflesion.networks.kernel_muon import KernelMuon


def muon_stage(
    settings: Any,
    name: str,
    part: Any,
    sampler: Callable[[], Sampler],
    loss: Callable[..., Any],
    share: float = 1.0,
) -> Stage:
    """Trains the layer ``part``, with the learning rate and weight decay of ``settings``."""
    optimizer = KernelMuon.with_decay(settings.weight_decay)
    variables = part.trainable_variables
    return Stage(name, variables, optimizer, settings.warm_then_decay, sampler, loss, share)
