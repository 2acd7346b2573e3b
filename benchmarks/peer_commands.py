"""The peers' command lines. They are installed from PyPI into ``.venv-peers``, apart from us."""

import json
import subprocess
import venv
from pathlib import Path

from processes import Command, Words

from tflesion.io.case import Case

HERE = Path(__file__).resolve().parent
PEERS = HERE.parent / ".venv-peers"
PEER_CASES = 4


def install_peers() -> None:
    if not PEERS.exists():
        venv.create(PEERS, symlinks=True, with_pip=True)
    requirements = HERE / "peers" / "requirements.txt"
    subprocess.run([PEERS / "bin" / "pip", "install", "-q", "-r", requirements], check=True)


def scans_of(case: Case) -> list[str]:
    return [str(source.path) for source in case.sources(("t1c", "t1", "t2", "flair")).values()]


def peer_words(script: str, cases: object, out: Path, *options: str) -> Words:
    (listing := out / "cases.json").write_text(json.dumps(cases))
    return [PEERS / "bin/python", "-W", "ignore", HERE / "peers" / script, listing, out, *options]


def peer(script: str, *options: str) -> Command:
    return lambda cases, out: peer_words(script, list(map(scans_of, cases)), out, *options)


monai, fastest_monai = peer("monai_segresnet.py"), peer("monai_segresnet.py", "fastest")
nnunet = peer("nnunet_fullres.py")
