"""Where the files of `assets/` are at run time."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


def asset_path(name: str) -> Path:
    """Return the path of an asset such as `icon.png`, in an installed package or a checkout."""
    installed = PACKAGE / "assets" / name
    return installed if installed.exists() else PACKAGE.parent / "assets" / name
