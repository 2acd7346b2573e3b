"""Time glioma prediction against MONAI, from files to written results, on an idle machine.

Usage: python benchmarks/glioma_speed.py COHORT

Every figure comes from whole processes. A case in a cohort is the time from the first mask to the
process's end, shared among the other cases. The peers are installed in ``.venv-peers``.
Linux only.
"""

import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from tflesion.datasets.brats import GLIOMA
from tflesion.io.case import Case
from tflesion.io.discovery import find_cases
from tflesion.io.reader import read_volumes
from tflesion.io.writer import write_volume
from tflesion.prepare.resample import covering_grid, resample

HERE = Path(__file__).resolve().parent
PEERS = HERE.parent / ".venv-peers"
PEER_CASES = 5
FINE_CASES = 6
OTHER_MODELS = ("sdae", "fcn", "nd", "cnd", "dae")
API = "import sys; from tflesion import glioma; glioma.predict(sys.argv[2:], sys.argv[1])"

Command = Callable[[list[Case], Path], list[str | Path]]


@dataclass(frozen=True)
class Timing:
    cold_seconds: float
    case_seconds: float
    peak_gb: float


def our_command(cases: list[Case], out: Path, *options: str) -> list[str | Path]:
    program = Path(sys.executable).with_name("glioma")
    return [program, "predict", *(case.folder for case in cases), "-o", out, *options]


def with_model(model: str) -> Command:
    return lambda cases, out: our_command(cases, out, "--model", model)


def our_api(cases: list[Case], out: Path) -> list[str | Path]:
    return [sys.executable, "-c", API, out, *(case.folder for case in cases)]


def monai(cases: list[Case], out: Path) -> list[str | Path]:
    order = ("t1c", "t1", "t2", "flair")
    files = [[str(source.path) for source in case.sources(order).values()] for case in cases]
    (out / "cases.json").write_text(json.dumps(files))
    script = HERE / "peers" / "monai_segresnet.py"
    return [PEERS / "bin" / "python", "-W", "ignore", script, out / "cases.json", out]


def run(command: Command, cases: list[Case], results: str) -> Timing:
    with tempfile.TemporaryDirectory() as out:
        words = command(cases, Path(out))
        started = time.time()
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        ended = time.time()
        written = [path.stat().st_mtime for path in Path(out).rglob(results)]
    if status or len(written) != len(cases):
        sys.exit(f"{words[0]} did not write a result for every case")
    case_seconds = (ended - min(written)) / max(1, len(cases) - 1)
    return Timing(ended - started, case_seconds, usage.ru_maxrss * 1024 / 1e9)


def measure(command: Command, cases: list[Case], results: str = "*.nii.gz") -> Timing:
    """``results`` matches one file of each finished case."""
    # The cohort goes first, and fills the disk cache.
    cohort = run(command, cases, results)
    return replace(cohort, cold_seconds=run(command, cases[:1], results).cold_seconds)


def write_at_half_a_millimetre(cases: list[Case], folder: Path) -> None:
    for case in cases:
        for name, source in case.sources(GLIOMA.sequences).items():
            volume = read_volumes(source.path)[source.index]
            fine = resample(volume, covering_grid(volume.grid, [volume.grid], 0.5))
            write_volume(folder / case.name / f"{name}.nii.gz", fine)


def install_peers() -> None:
    if not PEERS.exists():
        venv.create(PEERS, symlinks=True, with_pip=True)
    requirements = HERE / "peers" / "requirements.txt"
    subprocess.run([PEERS / "bin" / "pip", "install", "-q", "-r", requirements], check=True)


def print_table(peer: Timing, timings: dict[str, Timing]) -> None:
    print("| | Case in a cohort | Against MONAI | Cold start | Against MONAI | Peak memory |")
    print("|---|---|---|---|---|---|")
    for name, own in {"MONAI SegResNet": peer, **timings}.items():
        print(
            f"| {name} | {own.case_seconds:.{3 if own.case_seconds < 0.1 else 2}f} s "
            f"| {peer.case_seconds / own.case_seconds:.1f}x "
            f"| {own.cold_seconds:.1f} s | {peer.cold_seconds / own.cold_seconds:.1f}x "
            f"| {own.peak_gb:.2f} GB |"
        )


def main(cohort: Path) -> None:
    install_peers()
    cases = find_cases([cohort])
    peer = measure(monai, cases[:PEER_CASES])
    timings = {
        "`glioma predict`": measure(our_command, cases),
        "`glioma.predict`": measure(our_api, cases),
    }
    for model in OTHER_MODELS:
        timings[f"`glioma predict --model {model}`"] = measure(with_model(model), cases)
    with tempfile.TemporaryDirectory() as fine:
        # Elsewhere, because a process passes its own peak memory on to those that it starts.
        with multiprocessing.Pool(1) as pool:
            pool.apply(write_at_half_a_millimetre, (cases[:FINE_CASES], Path(fine)))
        timings["`glioma predict`, 0.5 mm voxels"] = measure(our_command, find_cases([Path(fine)]))
    print_table(peer, timings)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
