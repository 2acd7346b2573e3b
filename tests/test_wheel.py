import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ("tflesion", "apps", "datasets", "saved_models")


def test_the_wheel_is_whole_and_predicts_quietly_outside_the_checkout(simulated, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / package, ignore=shutil.ignore_patterns("*.pyc"))
    expected = {
        "tflesion/" + path.relative_to(source).as_posix().removeprefix("tflesion/")
        for path in source.rglob("*")
        if path.is_file()
    }
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE", "NOTICE"):
        shutil.copy(ROOT / name, source)
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", source], check=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if "dist-info" not in name} == expected
        wheel.extractall(site)

    script = "from tflesion.apps import glioma; print(glioma.__file__); glioma.app()"
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("TF_", "KERAS_"))}
    finished = subprocess.run(
        [sys.executable, "-c", script, "predict", simulated, "-o", "out"],
        cwd=site,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert (finished.returncode, finished.stderr) == (0, "")
    assert finished.stdout.startswith(str(site))
    assert (site / "out/clean.nii.gz").exists()
