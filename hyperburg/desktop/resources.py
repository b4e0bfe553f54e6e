"""Where the files of `assets/` are at run time."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


def asset_path(name: str) -> Path:
    """An asset such as `icon.png`: inside the package once installed, beside it in a checkout."""
    installed = PACKAGE / "assets" / name
    return installed if installed.exists() else PACKAGE.parent / "assets" / name
