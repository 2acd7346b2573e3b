"""nnU-Net's own predictor, with its 3d_fullres plan for BraTS, one fold and no mirroring.

Usage: nnunet_fullres.py CASES.json OUT. The weights are random, which does not change the time.
"""

import json
import sys
from pathlib import Path

import torch
from nnunetv2.inference.predict_from_raw_data import nnUNetPredictor
from nnunetv2.utilities.get_network_from_plans import get_network_from_plans
from nnunetv2.utilities.plans_handling.plans_handler import PlansManager

ARCHITECTURE = {
    "network_class_name": "dynamic_network_architectures.architectures.unet.PlainConvUNet",
    "arch_kwargs": {
        "n_stages": 6,
        "features_per_stage": [32, 64, 128, 256, 320, 320],
        "conv_op": "torch.nn.Conv3d",
        "kernel_sizes": [[3, 3, 3]] * 6,
        "strides": [[1, 1, 1]] + [[2, 2, 2]] * 5,
        "n_conv_per_stage": [2] * 6,
        "n_conv_per_stage_decoder": [2] * 5,
        "conv_bias": True,
        "norm_op": "torch.nn.InstanceNorm3d",
        "norm_op_kwargs": {"eps": 1e-5, "affine": True},
        "nonlin": "torch.nn.LeakyReLU",
        "nonlin_kwargs": {"inplace": True},
    },
    "_kw_requires_import": ["conv_op", "norm_op", "nonlin"],
}
FULL_RESOLUTION = {
    "preprocessor_name": "DefaultPreprocessor",
    "patch_size": [128] * 3,
    "spacing": [1.0] * 3,
    "normalization_schemes": ["ZScoreNormalization"] * 4,
    "use_mask_for_norm": [True] * 4,
    "architecture": ARCHITECTURE,
}
for kind, order in {"data": 3, "seg": 1, "probabilities": 1}.items():
    FULL_RESOLUTION[f"resampling_fn_{kind}"] = "resample_data_or_seg_to_shape"
    FULL_RESOLUTION[f"resampling_fn_{kind}_kwargs"] = {"is_seg": kind == "seg", "order": order}
PLANS = {
    "image_reader_writer": "SimpleITKIO",
    "transpose_forward": [0, 1, 2],
    "transpose_backward": [0, 1, 2],
    "foreground_intensity_properties_per_channel": {str(channel): {} for channel in range(4)},
    "configurations": {"3d_fullres": FULL_RESOLUTION},
}
DATASET = {
    "channel_names": dict(enumerate(["T1c", "T1", "T2", "FLAIR"])),
    "labels": {"background": 0, "whole": [1, 2, 3], "core": [2, 3], "enhancing": [3]},
    "regions_class_order": [1, 2, 3],
    "file_ending": ".nii.gz",
}


def main(cases: list[list[str]], out: str) -> None:
    network = get_network_from_plans(*ARCHITECTURE.values(), 4, 3, deep_supervision=False)
    plans = PlansManager(PLANS)
    predictor = nnUNetPredictor(use_mirroring=False, device=torch.device("cpu"), allow_tqdm=False)
    configuration, weights = plans.get_configuration("3d_fullres"), [network.state_dict()]
    predictor.manual_initialization(network, plans, configuration, weights, DATASET, "", None)
    results = [str(Path(out, str(number))) for number in range(len(cases))]
    predictor.predict_from_files(
        cases, results, num_processes_preprocessing=1, num_processes_segmentation_export=1
    )


if __name__ == "__main__":
    main(json.loads(Path(sys.argv[1]).read_bytes()), sys.argv[2])
