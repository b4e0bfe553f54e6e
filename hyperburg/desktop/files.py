"""Writing and deleting a launcher's files."""

from collections.abc import Iterable
from pathlib import Path

from hyperburg.storage.folders import make_folder


def write(path: Path, content: bytes, *, executable: bool = False) -> Path:
    """Write a file, creating its folder and replacing any link, and return its path."""
    make_folder(path.parent)
    path.unlink(missing_ok=True)  # Writing through a link would change some other file.
    path.write_bytes(content)
    if executable:
        path.chmod(0o755)
    return path


def delete(paths: Iterable[Path]) -> list[Path]:
    """Delete those of the paths that exist, broken links too, and return the ones deleted."""
    found = [path for path in paths if path.exists() or path.is_symlink()]
    for path in found:
        path.unlink()
    return found
