"""Set up ``.venv`` from this checkout, then run the demo or the tests.

python bootstrap.py demo
python bootstrap.py test
"""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")


def run(program: str, *arguments: str, folder: Path = ROOT) -> None:
    if status := subprocess.call([PROGRAMS / program, *arguments], cwd=folder):
        sys.exit(status)


def install(target: str) -> None:
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt", with_pip=True)
    sys.stderr.write(f"Installing into {ENVIRONMENT}; the first time takes a few minutes.\n")
    run("python", "-m", "pip", "install", "--quiet", "--editable", target)


def check_types_and_imports() -> None:
    """Neither tool follows setup.cfg's ``package_dir``, so they get the tree as installed."""
    tree = ROOT / "build" / "types"
    shutil.rmtree(tree / "tflesion", ignore_errors=True)
    shutil.copytree(ROOT / "tflesion", tree / "tflesion")
    for package in ("apps", "datasets", "saved_models"):
        shutil.copytree(ROOT / package, tree / "tflesion" / package)
    settings = str(ROOT / "pyproject.toml")
    run("mypy", "--config-file", settings, "tflesion", folder=tree)
    run("lint-imports", settings, "--no-cache", folder=tree)


def main() -> None:
    parser = argparse.ArgumentParser(description="Set up .venv, then run the demo or the tests.")
    parser.add_argument("job", choices=["demo", "test"])
    if parser.parse_args().job == "demo":
        install(".")
        run("glioma", "demo", folder=Path.cwd())
    else:
        install(".[dev]")
        run("ruff", "check", ".")
        run("ruff", "format", "--check", ".")
        check_types_and_imports()
        run("pytest", "--numprocesses=2", "--dist=loadfile")


if __name__ == "__main__":
    main()
