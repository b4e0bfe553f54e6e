"""The wheel, built by way of the source archive and installed away from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import tarfile
import tomllib
import venv
from pathlib import Path

import bundle

ROOT = bundle.ROOT


def output(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.check_output(command, cwd=cwd, env=environment, text=True)


def install_wheel(folder):
    """Return the new environment's folders of programs and of packages."""
    build = [sys.executable, "-m", "hatchling", "build", "--directory", folder, "--target"]
    output(*build, "sdist", cwd=ROOT)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder / "source")
    output(*build, "wheel", cwd=next((folder / "source").iterdir()))
    prefix = folder / "my games"
    venv.create(prefix, symlinks=os.name == "posix")
    paths = sysconfig.get_paths("venv", vars={"base": prefix, "platbase": prefix})
    pip = [sys.executable, "-m", "pip", "--python", prefix, "install"]
    output(*pip, "--no-index", "--no-deps", "--no-compile", *folder.glob("*.whl"), cwd=folder)
    # The dependencies are borrowed, so that this needs no network. The checkout does not come
    # with them: Python reads no .pth files in a folder that is merely on the path.
    packages = Path(paths["purelib"])
    borrowed = sysconfig.get_path("purelib")
    (packages / "borrowed.pth").write_text(f"import sys; sys.path.append({borrowed!a})")
    return Path(paths["scripts"]), packages


def files_in(folder):
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in files if "__pycache__" not in path.parts}


def test_the_wheel_has_every_file_and_runs(tmp_path):
    programs, packages = install_wheel(tmp_path)
    package = packages / "hyperburg"

    icons = {Path("assets", f"icon.{kind}") for kind in ("png", "ico", "icns")}
    assert files_in(package) == files_in(ROOT / "hyperburg") | icons
    in_bundle = {folder / path.name for path, folder in bundle.data_files().items()}
    assert in_bundle == {"hyperburg" / path for path in files_in(package) if path.suffix != ".py"}

    find_icon = "from hyperburg.desktop.resources import *; print(asset_path('icon.png'))"
    icon = output(programs / "python", "-c", find_icon, cwd=tmp_path).strip()
    assert Path(icon).samefile(package / "assets/icon.png")

    game = programs / "hyperburg"
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert output(game, "--version", cwd=tmp_path) == f"hyperburg {project['version']}\n"
    assert len(json.loads(output(game, "tiles", "--json", cwd=tmp_path))) == 755
