"""Microsoft's C++ library, which the panels need and neither Windows nor Python includes."""

import ctypes
import sys

_LIBRARY = "MSVCP140.dll"


def advice_for(error: BaseException | None) -> str | None:
    """Return how to install Microsoft's C++ library if its absence caused an error; else None."""
    while error:
        # Windows does not say which library it could not find.
        if isinstance(error, ImportError) and "DLL load" in str(error) and not _is_installed():
            return (
                f"the game needs the Microsoft Visual C++ Redistributable ({_LIBRARY} is missing)."
                " Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe and start again."
            )
        error = error.__cause__
    return None


def _is_installed() -> bool:
    """Return whether Microsoft's C++ library can be loaded, or is not needed on this system."""
    try:
        ctypes.CDLL(_LIBRARY)
    except OSError:
        return sys.platform != "win32"
    return True
