"""Check by `pip download` that every dependency has a wheel for each system and each Python that we claim.

python .ci/wheels.py                       # print the table; fail if it differs from what we claim
python .ci/wheels.py windows 3.12 FOLDER   # keep one system's wheels, with any further requirements named
"""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
_GLIBC = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 29))]
# sys.platform, platform.machine(), and the wheel tags of the oldest system that we claim.
SYSTEMS = {
    "windows": ("win32", "AMD64", ["win_amd64"]),
    "mac-arm": ("darwin", "arm64", ["macosx_14_0_arm64"]),
    "mac-intel": ("darwin", "x86_64", ["macosx_14_0_x86_64"]),
    "linux-x64": ("linux", "x86_64", [f"{glibc}_x86_64" for glibc in _GLIBC]),
    "linux-arm": ("linux", "aarch64", [f"{glibc}_aarch64" for glibc in _GLIBC]),
}
# ONNX Runtime stopped building for Intel Macs before this Python.
NOT_CLAIMED = {("mac-intel", "3.14")}
# Published only as source, but pure Python, so they install without a compiler.
PURE_SOURCE = ("srt", "unidic-lite")

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def requirements(system: str, python: str) -> list[str]:
    """pip would judge markers by the Python that runs it, so we judge them here."""
    platform, machine, _ = SYSTEMS[system]
    environment = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = map(Requirement, project["dependencies"])
    return [str(one).partition(";")[0] for one in wanted if not one.marker or one.marker.evaluate(environment)]


def download(system: str, python: str, folder: str, *more: str) -> str:
    """Empty, or why the wheels cannot be had."""
    platforms = [f"--platform={tag}" for tag in SYSTEMS[system][2]]
    target = [*platforms, "--python-version", python, "--only-binary=:all:", "--find-links", folder, "--dest", folder]
    done = subprocess.run(
        [*PIP, "download", *target, *requirements(system, python), *more], capture_output=True, text=True
    )
    errors = [line for line in done.stderr.splitlines() if line.startswith("ERROR")] or ["pip failed"]
    return errors[-1] if done.returncode else ""


def build_pure(folder: str) -> None:
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, *PURE_SOURCE], check=True)


def check_all() -> bool:
    is_as_claimed = True
    with tempfile.TemporaryDirectory() as folder:
        build_pure(folder)
        for system in SYSTEMS:
            for python in PYTHONS:
                problem, is_claimed = download(system, python, folder), (system, python) not in NOT_CLAIMED
                print(system, python, problem or "has wheels", "" if is_claimed else "(not claimed)", flush=True)
                is_as_claimed &= not (problem and is_claimed)
    return is_as_claimed


if __name__ == "__main__":
    if len(sys.argv) == 1:
        sys.exit(not check_all())
    build_pure(sys.argv[3])
    sys.exit(download(*sys.argv[1:]) or 0)
