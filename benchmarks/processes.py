"""Timing whole processes, from files to written results. Linux only."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import httpx

from tflesion.io.case import Case

Words = Sequence[str | Path]
Command = Callable[[Sequence[Case], Path], Words]
PROGRAMS = Path(sys.executable).parent
TIMED = sys.executable, Path(__file__).with_name("timed.py")


@dataclass(frozen=True)
class Timing:
    """Seconds for ``one`` case alone and for ``each`` in a cohort, and peak memory in GB."""

    one: float
    each: float
    peak: float
    peak_of_one: float = float("nan")


def path_of(case: Case) -> Path:
    """What a user would give."""
    return case.scans[0] if case.pixel_mm else case.folder


def ours(app: str, *options: str) -> Command:
    program = [PROGRAMS / app, "predict", *options]
    return lambda cases, out: [*program, "-o", out, *map(path_of, cases)]


def run(command: Command, cases: Sequence[Case], results: str) -> Timing:
    """``results`` matches one file of each case. ``one`` is the whole process's time."""
    with tempfile.TemporaryDirectory() as out:
        words = command(cases, Path(out))
        started, ended, peak = map(float, subprocess.check_output([*TIMED, *words]).split())
        written = [path.stat().st_mtime for path in Path(out).rglob(results)]
    if len(written) != len(cases):
        sys.exit(f"{words[0]} did not write a result for every case")
    each = (ended - min(written)) / max(1, len(cases) - 1)
    return Timing(ended - started, each, peak)


def measure(command: Command, cases: Sequence[Case], results: str, starts: int = 1) -> Timing:
    """The cohort goes first, and fills the disk cache. ``one`` is the median of the ``starts``."""
    cohort = run(command, cases, results)
    alone = sorted((run(command, [case], results) for case in cases[:starts]), key=lambda t: t.one)
    return replace(cohort, one=alone[starts // 2].one, peak_of_one=max(t.peak for t in alone))


def peak_of(process: int | str) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e9


@contextmanager
def serving(*options: str) -> Iterator[tuple[httpx.Client, int]]:
    """A client of a new server, and that server's process."""
    words = PROGRAMS / "tflesion", "serve", "--port", "0", *options
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            yield httpx.Client(base_url=address, timeout=300, trust_env=False), server.pid
        finally:
            server.terminate()


def post(client: httpx.Client, app: str, case: Case) -> bytes:
    """The results' zip file."""
    folder, scans = ("", case.scans[:1]) if case.pixel_mm else (f"{case.name}/", case.scans)
    files = [("files", (folder + path.name, path.read_bytes())) for path in scans]
    options = {"spacing": case.pixel_mm[0]} if app == "disc" else {}
    response = client.post(f"predict/{app}", files=files, params=options).raise_for_status()
    if response.headers["X-Failed-Cases"] != "0":
        sys.exit(f"The server failed on {case.name}")
    return response.content
