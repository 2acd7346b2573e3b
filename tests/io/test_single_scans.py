import pytest

from tflesion.datasets.brain_pictures import TUMOR_DETECTION
from tflesion.errors import InputError
from tflesion.io.single_scans import find_single_scans, preferred

NAMING = TUMOR_DETECTION.naming


@pytest.fixture
def find(tmp_path):
    """Each case's name, with the names of its image and its masks."""

    def find(*paths):
        for path in map((tmp_path / "data").joinpath, paths):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        return {
            case.name: [preferred(case, NAMING)[1].name, *(mask.name for mask in case.masks)]
            for case in find_single_scans([tmp_path / "data"], NAMING)
        }

    return find


def test_every_picture_is_a_case_whatever_its_name(find):
    names = ["Y1.JPG", "no 3.jpeg", "t2 scan.png", "dwi_7.png", "GT 4.png", "x.mat", "IM1.dcm"]
    assert sorted(files[0] for files in find(*names, "._Y1.JPG", "notes.txt").values()) == sorted(
        names
    )


def test_cases_with_one_name_are_both_kept(find):
    assert len(find("yes/1.png", "no/1.png", "no/1.jpg")) == 3


@pytest.mark.parametrize(
    ("image", "mask"),
    [
        ("a_1.tif", "a_1_mask.tif"),
        ("images/a_1.jpg", "masks/a_1.png"),
        ("images/a_1.png", "Masks/a_1.png"),
        ("a_1.png", "masks/a_1_mask.png"),
    ],
)
def test_masks_are_paired_and_are_no_cases(image, mask, find):
    found = find(image, mask, image.replace("a_1", "a_2"))
    assert found["a_1"] == [image.rpartition("/")[2], mask.rpartition("/")[2]]
    assert len(found) == 2
    assert len(found["a_2"]) == 1


def test_a_study_is_one_case_named_after_its_folder(find):
    files = [f"p1/p1_{name}.nii.gz" for name in ("t1", "t1ce", "flair", "seg")]
    assert find(*files, "sub-2/anat/sub-2_T2w.nii", "p3/t2.nii", "p3/dwi.nii") == {
        "p1": ["p1_t1ce.nii.gz", "p1_seg.nii.gz"],
        "sub-2": ["sub-2_T2w.nii"],
        "p3": ["t2.nii"],
    }


def test_a_folder_without_scans_is_refused(find):
    with pytest.raises(InputError, match="holds no scans"):
        find("notes.txt")
