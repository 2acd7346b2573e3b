"""MONAI's BraTS pipeline, with the settings of its ``brats_mri_segmentation`` bundle.

Usage: monai_segresnet.py CASES.json OUT [fastest]

The weights are random, which does not change the time. ``fastest`` crops to the brain and takes it
in one pass, in bfloat16 with the channels last.
"""

import json
import sys
from pathlib import Path

import torch
from monai import data, inferers, transforms
from segresnet import bundle_network, labels_of


def main(cases: list[list[str]], out: str, is_fastest: bool) -> None:
    network = bundle_network().eval()
    normalise = transforms.NormalizeIntensity(nonzero=True, channel_wise=True)
    crop = transforms.CropForeground(k_divisible=8, select_fn=lambda voxels: voxels != 0)
    inferer = inferers.SlidingWindowInferer((240, 240, 160), sw_batch_size=1, overlap=0.5)
    save = transforms.SaveImage(out, output_dtype="uint8", resample=False, print_log=False)
    steps = [transforms.LoadImage(), *([crop] if is_fastest else []), normalise]
    dataset = data.Dataset(cases, transforms.Compose(steps, map_items=False))
    if is_fastest:
        network = network.to(torch.bfloat16, memory_format=torch.channels_last_3d)
    with torch.no_grad():
        for batch in data.DataLoader(dataset, batch_size=1, num_workers=4):
            if is_fastest:
                brain = batch.as_tensor().to(torch.bfloat16, memory_format=torch.channels_last_3d)
                (labels,) = data.decollate_batch(batch[:, :1])
                labels.array = labels_of(network(brain)[0] > 0)
                save(crop.inverse(labels))
            else:
                (logits,) = data.decollate_batch(inferer(batch, network))
                save(labels_of(logits.sigmoid() > 0.5))


if __name__ == "__main__":
    main(json.loads(Path(sys.argv[1]).read_bytes()), sys.argv[2], sys.argv[3:] == ["fastest"])
