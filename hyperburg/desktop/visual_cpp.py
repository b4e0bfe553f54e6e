"""Microsoft's C++ library, which the panels need and neither Windows nor Python brings."""

import ctypes
import sys

_LIBRARY = "MSVCP140.dll"


def advice_for(error: BaseException | None) -> str | None:
    """What to tell the player, if the error or one of its causes comes of lacking the library."""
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
    try:
        ctypes.CDLL(_LIBRARY)
    except OSError:
        return sys.platform != "win32"
    return True
