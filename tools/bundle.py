"""Build a program that needs no Python into `dist/`, try it, and pack it for handing on.

Run: python3 run.py bundle
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from hyperburg.core.rules import RULE_SETS

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "hyperburg"
ASSETS = ROOT / "assets"
DIST = ROOT / "dist"
NAME = "hyperburg" if sys.platform == "linux" else "Hyperburg"
# The player's graphics driver needs its own system's versions of these, which may be newer.
LEFT_TO_THE_SYSTEM = ("libstdc++.so*", "libgcc_s.so*")


def data_files() -> dict[Path, Path]:
    """Map each file that is not code to its folder in the bundle, which is as in the wheel."""
    inside = {
        path: path.parent.relative_to(ROOT)
        for path in PACKAGE.rglob("*")
        if path.is_file() and path.suffix not in (".py", ".pyc")
    }
    return inside | dict.fromkeys(ASSETS.glob("icon.*"), Path("hyperburg", "assets"))


def pyinstaller_options() -> list[str]:
    """Return PyInstaller's options for this system."""
    options = ["--noconfirm", "--clean", "--noupx", "--log-level=WARN", f"--name={NAME}"]
    options += [f"--distpath={DIST}", "--workpath=build", "--specpath=build"]
    # These choose their modules by name at run time, where PyInstaller cannot see it.
    options += [f"--collect-submodules={name}" for name in ("hyperburg", "OpenGL.platform")]
    options += [f"--copy-metadata={name}" for name in ("hyperburg", "slimgui", "fontpkg-inter")]
    options += ["--collect-all=fontpkg_inter", "--exclude-module=tkinter"]
    # iroh loads its library by name. zeroconf's compiled modules import each other unseen, and
    # its license, the LGPL, must come with it.
    options += ["--collect-binaries=iroh", "--collect-submodules=zeroconf"]
    options += [f"--copy-metadata={name}" for name in ("iroh", "zeroconf")]
    for path, folder in data_files().items():
        # Relative to the spec file, since a colon in the checkout's path would split the option.
        options.append(f"--add-data={os.path.relpath(path, ROOT / 'build')}:{folder}")
    if sys.platform != "linux":
        icon = ASSETS / ("icon.icns" if sys.platform == "darwin" else "icon.ico")
        options += ["--windowed", f"--icon={icon}", "--osx-bundle-identifier=hyperburg.game"]
    return options


def build() -> tuple[Path, Path]:
    """Run PyInstaller, and return the bundle's folder and the program in it."""
    command = [sys.executable, "-m", "PyInstaller", *pyinstaller_options()]
    subprocess.run([*command, str(PACKAGE / "__main__.py")], cwd=ROOT, check=True)
    if sys.platform == "darwin":
        application = DIST / f"{NAME}.app"
        return application, application / "Contents" / "MacOS" / NAME
    folder = DIST / NAME
    for pattern in LEFT_TO_THE_SYSTEM:
        for library in (folder / "_internal").glob(pattern):
            library.unlink()
    shutil.copy(ROOT / "LICENSE", folder)
    return folder, folder / (f"{NAME}.exe" if sys.platform == "win32" else NAME)


def frozen_game(name: str) -> str:
    """Return the path of one of the saved games in tests/frozen."""
    return str(ROOT / "tests" / "frozen" / f"{name}.hyperburg")


def try_out(program: Path) -> None:
    """Run some commands of the built program, away from the checkout. Raises if one fails."""
    # The match is there for its worker processes, which start differently in a bundle.
    match = ["match", "random", "easy", "--games", "2", "--moves", "20", "--jobs", "2"]
    commands = [["--version"], ["tiles"], match, ["analyze", frozen_game("v1-world-canyons")]]
    commands.append(["score", frozen_game("v2-shared")])  # It loads iroh, for the signatures.
    commands += [["tiles", "--rules", name] for name in RULE_SETS]  # Each reads its deck.
    if sys.platform == "linux":  # Elsewhere it needs a desktop, which a build machine may lack.
        for game in ("v1-classic-finished", "v1-world-hyperbolic", "v1-school"):
            commands.append(["render", frozen_game(game), "--out", f"{game}.png"])
    with tempfile.TemporaryDirectory() as home:
        for arguments in commands:
            subprocess.run(
                [program, *arguments],
                cwd=home,
                env={**os.environ, "HYPERBURG_HOME": home},
                stdout=subprocess.PIPE,
                timeout=300,
                check=True,
            )


def pack(folder: Path) -> str:
    """Pack the bundle's folder into an archive in `dist/`, and return the archive's path."""
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    name = f"hyperburg-{version('hyperburg')}-{system}-{platform.machine().lower()}"
    # A tar file keeps the links and permissions that a zip would lose.
    kind = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(str(DIST / name), kind, DIST, folder.name)


def main() -> None:
    """Build the bundle, try it, and pack it."""
    argparse.ArgumentParser(prog="run.py bundle", description=__doc__).parse_args()
    try:
        folder, program = build()
        try_out(program)
    except subprocess.SubprocessError as error:
        sys.exit(f"The bundle failed: {error}")
    print(f"Built {program}\nPacked {pack(folder)}")


if __name__ == "__main__":
    main()
