import json
import shutil

import numpy as np
import pytest

from tflesion import glioma
from tflesion.bundles.shipped import shipped_models
from tflesion.errors import InputError


@pytest.fixture
def bundle(tiny_bundle, tmp_path):
    return shutil.copytree(tiny_bundle, tmp_path / "bundle")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 2}, "Upgrade tflesion"),
        ({"method": "os:system"}, "no such method"),
        ({"app": "disc"}, "a model for disc"),
        ({"settings": {"widths": [8, 24]}}, "not that of the network"),
        ({"labels": None}, "labels"),
    ],
)
def test_a_manifest_that_does_not_fit(bundle, change, message):
    path = bundle / "bundle.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(InputError, match=message):
        glioma.load(bundle)


def test_pickled_weights_are_refused(bundle):
    with np.load(bundle / "weights.npz") as weights:
        pickled = {name: array.astype(object) for name, array in weights.items()}
    np.savez(bundle / "weights.npz", **pickled)
    with pytest.raises(InputError, match="damaged"):
        glioma.load(bundle)


def test_a_bundle_names_no_case_and_no_path(tiny_bundle, cohort):
    text = "".join(path.read_text() for path in tiny_bundle.glob("*.[jm]*"))
    assert "glioma train unet" in text
    assert "BraTS-GLI" not in text
    assert str(cohort.parent) not in text


def test_shipped_bundles_are_float16_and_within_their_budget():
    sizes = []
    for folder in shipped_models().values():
        sizes.append(sum(path.stat().st_size for path in folder.iterdir()))
        with np.load(folder / "weights.npz") as weights:
            layers = (weights[name] for name in weights if not name.startswith("fitted:"))
            assert {array.dtype.name for array in layers} == {"float16"}
    assert max(sizes) <= 12e6
    assert sum(sizes) <= 60e6
