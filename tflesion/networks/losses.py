"""Training losses."""

from typing import Any

from keras import ops

# In voxels. Keeps Dice from swinging on batches that hold next to none of a region.
_DICE_SMOOTHING = 50.0


def dice_and_cross_entropy(targets: Any, logits: Any, known: Any) -> Any:
    """Soft Dice over the batch plus binary cross-entropy, averaged over regions.

    ``targets`` and ``logits`` are ``(batch, ..., regions)``. ``known`` is ``(batch, regions)``,
    and 0 where a sample's sequences cannot show a region, which then costs nothing.
    """
    batch, regions = known.shape

    def flat(values: Any) -> Any:
        # Sums over the last axis are several times faster on a CPU.
        return ops.transpose(ops.reshape(values, (batch, -1, regions)), (0, 2, 1))

    def total(values: Any) -> Any:
        return ops.sum(ops.sum(values, axis=2) * known, axis=0)

    targets, logits = flat(targets), flat(logits)
    probabilities = ops.sigmoid(logits)
    dice = _soft_dice(total(probabilities * targets), total(probabilities) + total(targets))
    entropy = ops.mean(ops.binary_crossentropy(targets, logits, from_logits=True), axis=2)
    return ops.mean(1 - dice) + ops.mean(entropy * known)


def dice_by_sample_and_batch(targets: Any, logits: Any) -> Any:
    """Soft Dice plus cross-entropy for one region. By sample, small lesions count as large do."""
    targets, logits = (ops.reshape(values, (values.shape[0], -1)) for values in (targets, logits))
    probabilities = ops.sigmoid(logits)
    overlap, sizes = ops.sum(probabilities * targets, 1), ops.sum(probabilities + targets, 1)
    # A sample without a lesion is left out there, or it would teach to mark nothing when in doubt.
    has_lesion = ops.minimum(ops.sum(targets, 1), 1)
    by_sample = (ops.sum(_soft_dice(overlap, sizes) * has_lesion) + 1) / (ops.sum(has_lesion) + 1)
    dice = _soft_dice(ops.sum(overlap), ops.sum(sizes)) + by_sample
    return 1 - dice / 2 + ops.mean(ops.binary_crossentropy(targets, logits, from_logits=True))


def _soft_dice(overlap: Any, sizes: Any) -> Any:
    return (2 * overlap + _DICE_SMOOTHING) / (sizes + _DICE_SMOOTHING)


def squared_error(targets: Any, outputs: Any) -> Any:
    """Summed over each row of ``(batch, size)``, and averaged over the batch."""
    errors = ops.cast(outputs, "float32") - ops.cast(targets, "float32")
    return ops.sum(ops.square(errors)) / errors.shape[0]


def squared_kernels(network: Any) -> Any:
    """What L2 regularisation penalises."""
    kernels = (variable for variable in network.trainable_variables if variable.ndim > 1)
    return sum(ops.sum(ops.square(kernel)) for kernel in kernels)


def cross_entropy_where_known(answers: Any, logits: Any) -> Any:
    """For each column of ``(batch, questions)``, the batch's mean. NaN answers cost nothing."""
    known = ops.cast(ops.isfinite(answers), "float32")
    entropy = ops.binary_crossentropy(ops.nan_to_num(answers), logits, from_logits=True)
    return ops.mean(entropy * known, axis=0)


def sparsity_penalty(codes: Any, share: float) -> Any:
    """The Kullback-Leibler divergence of each sigmoid unit's mean activity from ``share``."""
    mean = ops.clip(ops.mean(ops.cast(codes, "float32"), axis=0), 1e-6, 1 - 1e-6)
    return ops.sum(share * ops.log(share / mean) + (1 - share) * ops.log((1 - share) / (1 - mean)))


def divergence_from_normal(mean: Any, log_variance: Any) -> Any:
    """A VAE's Kullback-Leibler term: summed over each code, and averaged over the batch."""
    return ops.mean(ops.sum(ops.square(mean) + ops.exp(log_variance) - 1 - log_variance, 1)) / 2
