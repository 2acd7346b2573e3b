"""A simulated glioma study. It shows how the app works; it says nothing about accuracy."""

from pathlib import Path

import numpy as np
from scipy import ndimage

from tflesion.datasets.brats import CORE, EDEMA, ENHANCING
from tflesion.io.writer import write_volume
from tflesion.scan import Array, Volume
from tflesion.simulate.anatomy import Anatomy, healthy_anatomy

_SIGNALS = {
    # Grey matter, white matter, fluid, edema, necrosis, enhancing tumour.
    "flair": (430, 340, 110, 720, 520, 620),
    "t1": (480, 640, 170, 470, 300, 440),
    "t1c": (500, 640, 180, 480, 330, 1250),
    "t2": (520, 380, 1250, 880, 1200, 740),
}
_NOISE = 18


def simulate_glioma(seed: int = 0, spacing: float = 1.0) -> dict[str, Volume]:
    """The four sequences, and the labels (as ``seg``), of a ring-enhancing tumour with edema."""
    rng = np.random.default_rng(seed)
    anatomy = healthy_anatomy(spacing)
    brain = anatomy.brain
    labels = _grow_tumour(anatomy, spacing, rng)
    lesion = [
        ndimage.gaussian_filter((labels == label).astype(np.float32), blur_mm / spacing)
        for label, blur_mm in ((EDEMA, 1.2), (CORE, 0.8), (ENHANCING, 0.7))
    ]
    tumour = np.minimum(sum(lesion), 1)
    healthy = [tissue * (1 - tumour) for tissue in (anatomy.grey, anatomy.white, anatomy.fluid)]
    texture = 1 + 0.07 * tumour * _smooth_noise(labels.shape, 5 / spacing, rng)
    volumes = {"seg": Volume(labels, anatomy.grid)}
    for name, signals in _SIGNALS.items():
        image = np.tensordot(np.array(signals, np.float32), [*healthy, *lesion], 1) * texture
        image *= 1 + 0.03 * _smooth_noise(labels.shape, 70 / spacing, rng)
        image += _NOISE * rng.standard_normal(labels.shape, np.float32)
        volumes[name] = Volume((np.maximum(image, 1) * brain).astype(np.int16), anatomy.grid)
    return volumes


def write_simulated_case(folder: Path, seed: int = 0, spacing: float = 1.0) -> None:
    """Write ``simulated_flair.nii.gz`` and so on; the labels have the 2023 numbering."""
    for name, volume in simulate_glioma(seed, spacing).items():
        write_volume(folder / f"simulated_{name}.nii.gz", volume, "simulated by tflesion")


def _grow_tumour(anatomy: Anatomy, spacing: float, rng: np.random.Generator) -> Array:
    shape = anatomy.grid.shape
    # In RAS millimetres: the white matter of either hemisphere.
    seat = [rng.choice([-1, 1]) * rng.uniform(24, 32), rng.uniform(-45, 15), rng.uniform(18, 32), 1]
    centre = np.linalg.solve(anatomy.grid.affine, seat)[:3]
    offsets = zip(np.ogrid[tuple(map(slice, shape))], centre, rng.uniform(0.8, 1.2, 3), strict=True)
    distance = spacing * np.sqrt(sum(((axis - at) / stretch) ** 2 for axis, at, stretch in offsets))
    radius = rng.uniform(13, 18)
    beyond_core = distance - radius + 2 * _smooth_noise(shape, 12 / spacing, rng)
    # Edema spreads along white matter.
    reach = 3 + 10 * anatomy.white + 3 * _smooth_noise(shape, 16 / spacing, rng)
    rim = 4.5 + 1.5 * _smooth_noise(shape, 7 / spacing, rng)
    labels = np.zeros(shape, np.uint8)
    labels[(beyond_core < reach) & (anatomy.fluid < 0.5)] = EDEMA
    labels[beyond_core < 0] = ENHANCING
    labels[beyond_core < -rim] = CORE
    return np.asarray(labels * anatomy.brain)


def _smooth_noise(shape: tuple[int, ...], period: float, rng: np.random.Generator) -> Array:
    """Noise of about unit size that varies over ``period`` voxels."""
    noise = rng.standard_normal([int(size / period) + 2 for size in shape], np.float32)
    for size in shape:
        blend = ndimage.zoom(np.eye(len(noise), dtype=np.float32), (1, size / len(noise)))
        noise = np.tensordot(noise, blend, (0, 0))
    return noise
