import numpy as np
import pytest
from PIL import Image

from tflesion.errors import InputError
from tflesion.io import limits
from tflesion.io.reader import read_mask, read_volumes

GREY = np.arange(35, dtype=np.uint8).reshape(5, 7) * 7


def with_palette():
    image = Image.fromarray(255 - GREY)
    image.putpalette(np.arange(256, dtype=np.uint8)[::-1].repeat(3).tobytes())
    return image, {}


def with_alpha():
    colours = np.dstack([np.where(GREY, GREY, 200)] * 3 + [(GREY > 0) * 255]).astype(np.uint8)
    return Image.fromarray(colours), {}


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6  # Rotate a quarter clockwise to view.
    return Image.fromarray(np.rot90(GREY)), {"exif": exif}


FORMS = {
    "palette": with_palette,
    "16 bits": lambda: (Image.fromarray(GREY * np.uint16(257)), {}),
    "alpha": with_alpha,
    "EXIF rotation": turned,
}


@pytest.mark.parametrize("form", FORMS)
def test_any_form_under_a_wrong_extension_reads_the_same(form, tmp_path):
    image, options = FORMS[form]()
    image.save(tmp_path / "a.JPG", "PNG", **options)
    (volume,) = read_volumes(tmp_path / "a.JPG", (0.5, 2))
    np.testing.assert_allclose(volume.voxels[0] / volume.voxels.max(), GREY / GREY.max(), atol=1e-5)
    assert volume.grid.spacing[1:].tolist() == [2, 0.5]


@pytest.mark.parametrize("level", [1, 255])
def test_a_mask_may_mark_with_1_or_255(level, tmp_path):
    Image.fromarray((GREY > 99) * np.uint8(level)).save(tmp_path / "mask.png")
    np.testing.assert_array_equal(read_mask(tmp_path / "mask.png").voxels[0], GREY > 99)


def test_every_label_of_a_mask_counts_but_not_a_jpegs_ripples(tmp_path):
    labels = np.zeros((40, 50), np.uint8)
    labels[5:21, 9:20], labels[25:30, 30:41] = 1, 2
    Image.fromarray(labels).save(tmp_path / "mask.png")
    Image.fromarray((labels > 0) * np.uint8(255)).save(tmp_path / "mask.jpg")
    for name in ("mask.png", "mask.jpg"):
        np.testing.assert_array_equal(read_mask(tmp_path / name).voxels[0], labels > 0)


def test_bad_pictures_are_named(tmp_path, monkeypatch):
    image = Image.fromarray(GREY)
    image.save(tmp_path / "whole.png")
    image.save(tmp_path / "stack.tif", save_all=True, append_images=[image])
    (tmp_path / "cut.png").write_bytes((tmp_path / "whole.png").read_bytes()[:50])
    for name, cause in (("cut.png", "cut short"), ("stack.tif", "several pictures")):
        with pytest.raises(InputError, match=f"{name}: .*{cause}"):
            read_volumes(tmp_path / name)
    monkeypatch.setattr(limits, "MAX_PIXELS", 34)
    with pytest.raises(InputError, match="more than 34 pixels"):
        read_volumes(tmp_path / "whole.png")
