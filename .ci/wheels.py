"""Check by `pip download` that every dependency has a wheel for each system and each Python that we claim.

python .ci/wheels.py                        # print each pair, and fail if one that we claim has none
python .ci/wheels.py windows 3.12 FOLDER    # install one pair's wheels into a folder, with those of the tests
"""

import subprocess
import sys
import tempfile
import tomllib
from itertools import product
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


def requirements(system: str, python: str, *extras: str) -> list[str]:
    """pip would judge markers by the Python that runs it, so we judge them here."""
    platform, machine, _ = SYSTEMS[system]
    environment = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    listed = project["dependencies"] + [line for extra in extras for line in project["optional-dependencies"][extra]]
    wanted = [one for one in map(Requirement, listed) if not one.marker or one.marker.evaluate(environment)]
    # click and pytest need it there, by a marker of their own.
    return [str(one).partition(";")[0] for one in wanted] + ["colorama"] * (platform == "win32")


def only_wheels(system: str, python: str, built: str) -> list[str]:
    platforms = [f"--platform={tag}" for tag in SYSTEMS[system][2]]
    return [*platforms, "--python-version", python, "--only-binary=:all:", "--find-links", built]


def check_all(folder: str) -> bool:
    is_as_claimed = True
    for pair in product(SYSTEMS, PYTHONS):
        command = [*PIP, "download", "--dest", folder, *only_wheels(*pair, folder), *requirements(*pair)]
        done = subprocess.run(command, capture_output=True, text=True)
        errors = [line for line in done.stderr.splitlines() if line.startswith("ERROR")] or ["pip failed"]
        print(*pair, errors[-1] if done.returncode else "has wheels", *["(not claimed)"] * (pair in NOT_CLAIMED))
        is_as_claimed &= not done.returncode or pair in NOT_CLAIMED
    return is_as_claimed


def install(built: str, system: str, python: str, target: str) -> None:
    options = ["--no-compile", "--upgrade", "--target", target, *only_wheels(system, python, built)]
    subprocess.run([*PIP, "install", *options, *requirements(system, python, "test")], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, *PURE_SOURCE], check=True)
        if sys.argv[1:]:
            install(folder, *sys.argv[1:])
        elif not check_all(folder):
            sys.exit(1)
