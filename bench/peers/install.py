"""Installing a peer under build/out/, with its registry's own client."""

import shutil
import subprocess

from bench.common import OUT, progress

FOLDER = OUT / "peers"


class Unavailable(Exception):
    """Why a peer can't be run here."""


def require(program):
    if not (path := shutil.which(program)):
        raise Unavailable(f"`{program}` is not on PATH")
    return path


def install(target, program, *arguments):
    """Run an installer, unless the file that it makes is already there."""
    if target.exists():
        return
    command = [require(program), *map(str, arguments)]
    progress(f"Installing {arguments[-1]} with {program}")
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    except subprocess.TimeoutExpired:
        raise Unavailable(f"{program} did not finish in 5 minutes") from None
    if done.returncode or not target.exists():
        raise Unavailable(f"{program} failed: {' '.join(done.stderr.split())[-300:]}")
