"""Train MONAI's SegResNet for a set time, and segment the test cases in two ways.

Usage: train_segresnet.py CASES.json OUT MINUTES

The bundle's own recipe would take about a hundred steps in half an hour on a CPU. This one gives
the network its best chance: small patches, bfloat16, a higher rate and no dropout.
"""

import json
import math
import sys
import time
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from monai import data, inferers, losses, transforms, utils
from segresnet import bundle_network, labels_of

PATCH, BATCH, RATE, WARM_UP_STEPS = (64, 64, 64), 2, 1.5e-3, 40
# The sizes under which tflesion drops a lesion, and all enhancement.
LEAST_LESION, LEAST_ENHANCING = 500, 150
LOAD = transforms.LoadImage(ensure_channel_first=True)
CROP = transforms.CropForeground(k_divisible=8, select_fn=lambda voxels: voxels != 0)
NORMALISE = transforms.NormalizeIntensity(nonzero=True, channel_wise=True)
AUGMENT = transforms.Compose(
    [
        transforms.RandCropByPosNegLabeld(
            ("image", "label"), "label", PATCH, 3, 2, fg_indices_key="fg", bg_indices_key="bg"
        ),
        *(transforms.RandFlipd(("image", "label"), 0.5, axis) for axis in range(3)),
        transforms.CastToTyped(("image", "label"), torch.float32),
        transforms.RandScaleIntensityd("image", 0.1, 1.0, channel_wise=True),
        transforms.RandShiftIntensityd("image", 0.1, prob=1.0, channel_wise=True),
    ]
)


def prepared(case: dict[str, Any]) -> dict[str, Any]:
    image, numbers = LOAD(case["scans"]), LOAD(case["mask"])
    image, numbers = (CROP.crop_pad(x, *CROP.compute_bounding_box(image)) for x in (image, numbers))
    label = torch.cat([torch.isin(numbers, torch.tensor(some)) for some in case["regions"]])
    lesion, others = transforms.FgBgToIndices()(label[1:2], image)
    return {"image": NORMALISE(image).half(), "label": label, "fg": lesion[::7], "bg": others[::37]}


def forward(network: torch.nn.Module, batch: torch.Tensor) -> torch.Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        return network(batch.contiguous(memory_format=torch.channels_last_3d)).float()


def train(network: torch.nn.Module, cases: list[dict[str, Any]], minutes: float) -> int:
    optimizer = torch.optim.AdamW(network.parameters(), RATE, weight_decay=1e-2)
    dice = losses.DiceLoss(sigmoid=True, batch=True, smooth_nr=50, smooth_dr=50)
    torch.nn.init.constant_(network.conv_final[-1].conv.bias, -4)
    rng, started, step = np.random.default_rng(0), time.monotonic(), 0
    while (done := (time.monotonic() - started) / 60 / minutes) < 1:
        step += 1
        shape = min(step / WARM_UP_STEPS, 1) * (1 + math.cos(math.pi * done)) / 2
        optimizer.param_groups[0]["lr"] = RATE * shape
        patches = [AUGMENT(cases[i])[0] for i in rng.integers(len(cases), size=BATCH)]
        images, labels = (torch.stack([p[key] for p in patches]) for key in ("image", "label"))
        logits = forward(network, images)
        entropy = torch.nn.functional.binary_cross_entropy_with_logits(logits, labels)
        optimizer.zero_grad()
        (dice(logits, labels) + entropy).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
    return step


@torch.no_grad()
def segment(network: torch.nn.Module, name: str, scans: list[str], out: Path) -> None:
    """Group normalisation sees a whole brain otherwise than a patch, so both are tried."""
    image = NORMALISE(CROP(LOAD(scans)))
    windows = inferers.SlidingWindowInferer(PATCH, 2, overlap=0.25, mode="gaussian")
    for way, inferer in {"whole": inferers.SimpleInferer(), "windows": windows}.items():
        regions = inferer(image.as_tensor()[None], partial(forward, network))[0] > 0
        regions &= torch.as_tensor(transforms.RemoveSmallObjects(LEAST_LESION)(regions[1:2])) > 0
        regions[2] &= regions[2].sum() >= LEAST_ENHANCING
        labels = image[:1].clone()
        labels.array = labels_of(regions)
        save = transforms.SaveImage(output_dtype="uint8", resample=False, print_log=False)
        (out / way).mkdir(exist_ok=True)
        save(CROP.inverse(labels), filename=str(out / way / name))


def main(cases: dict[str, Any], out: Path, minutes: float) -> None:
    utils.set_determinism(0)
    network = bundle_network(dropout=None).to(memory_format=torch.channels_last_3d)
    data.set_track_meta(False)
    steps = train(network, list(map(prepared, cases["training"])), minutes)
    torch.save(network.state_dict(), out / "weights.pt")
    print(f"SegResNet took {steps} steps.")
    data.set_track_meta(True)
    for name, scans in cases["test"].items():
        segment(network.eval(), name, scans, out)


if __name__ == "__main__":
    main(json.loads(Path(sys.argv[1]).read_bytes()), Path(sys.argv[2]), float(sys.argv[3]))
