import pytest

from tflesion.io.names import MASK, OTHER, case_prefix, recognise

NAMES = {
    "flair": "FLAIR T2_FLAIR t2flair x-t2f x_fla_bet VSD.Brain.XX.O.MR_Flair.54 3DFLAIR 01flair",
    "t1": "T1 x-t1n sub-1_T1w sub-1_ses-post_T1w MPRAGE T1_FLAIR t1_pre_gad VSD.XX.O.MR_T1.54",
    "t1c": "T1CE t1Gd t1_post sub-1_ce-gad_T1w x-t1c T1+C T1_AX_POST_GAD t1_ce VSD.XX.O.MR_T1c.54",
    "t2": "T2 x-t2W sub-t1_T2w Müller_t2 t2_masked",
    MASK: "x_seg x-seg VSD.Brain_3more.XX.O.OT.54 W39_1998.09.19_Segm flair_mask labels",
    OTHER: "brain_mask t1_brainmask T2star dwi",
    None: "BRATS_001 pat1 slot2 t10 notes",
}
SCANNERS_NAMES = {
    "flair": "t2_tirm_tra_dark-fluid t2_spc_da-fl_sag",
    "t1": "post-op_t1 smith_c_t1 sub-1_ce-no_T1w AX_T1_SE_FLAIR",
    "t1c": "pre-op_t1_gd pre-op_T1_post T1_POSTCON T1_GADOVIST T1_with_CM T1_C AX_T1_FS_+C",
    OTHER: "t2_fl2d_tra_hemo T2_GRE T2_FFE",
}
ROLES = [*NAMES.items(), *SCANNERS_NAMES.items()]


@pytest.mark.parametrize(
    ("name", "role"), [(name, role) for role, text in ROLES for name in text.split()]
)
def test_recognises(name, role):
    assert recognise(name) == role


def test_spaces_separate_words():
    assert recognise("Ax T1 post contrast") == "t1c"


def test_all_files_of_a_case_share_a_prefix():
    files = ["p 1_T2_FLAIR", "p 1_ce-gad_T1w", "p 1-t1", "p 1_seg"]
    assert {case_prefix(name) for name in files} == {"p 1"}
