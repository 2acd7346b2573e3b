"""The network of MONAI's ``brats_mri_segmentation`` bundle."""

import torch
from monai.networks.nets import SegResNet


def bundle_network(dropout: float | None = 0.2) -> torch.nn.Module:
    return SegResNet(
        blocks_down=(1, 2, 2, 4),
        blocks_up=(1, 1, 1),
        init_filters=16,
        in_channels=4,
        out_channels=3,
        dropout_prob=dropout,
    )


def labels_of(regions: torch.Tensor) -> torch.Tensor:
    """BraTS 2023's numbers, from masks of the core, the whole tumour and the enhancing part."""
    core, whole, enhancing = regions.split(1)
    return torch.where(enhancing, 3, torch.where(core, 1, torch.where(whole, 2, 0)))
