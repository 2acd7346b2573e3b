"""MONAI's BraTS pipeline, with the settings of its ``brats_mri_segmentation`` bundle.

Usage: monai_segresnet.py CASES.json OUT. The weights are random, which does not change the time.
"""

import json
import sys
from pathlib import Path

import torch
from monai import data, inferers, transforms
from monai.networks.nets import SegResNet


def main(cases: list[list[str]], out: str) -> None:
    network = SegResNet(
        blocks_down=(1, 2, 2, 4),
        blocks_up=(1, 1, 1),
        init_filters=16,
        in_channels=4,
        out_channels=3,
        dropout_prob=0.2,
    ).eval()
    prepare = transforms.Compose(
        [
            transforms.LoadImaged("image"),
            transforms.NormalizeIntensityd("image", nonzero=True, channel_wise=True),
        ]
    )
    inferer = inferers.SlidingWindowInferer((240, 240, 160), sw_batch_size=1, overlap=0.5)
    save = transforms.SaveImage(out, output_dtype="uint8", resample=False, print_log=False)
    dataset = data.Dataset([{"image": files} for files in cases], prepare)
    with torch.no_grad():
        for batch in data.DataLoader(dataset, batch_size=1, num_workers=4):
            (logits,) = data.decollate_batch(inferer(batch["image"], network))
            core, whole, enhancing = (logits.sigmoid() > 0.5).split(1)
            save(torch.where(enhancing, 4, torch.where(core, 1, torch.where(whole, 2, 0))))


if __name__ == "__main__":
    main(json.loads(Path(sys.argv[1]).read_bytes()), sys.argv[2])
