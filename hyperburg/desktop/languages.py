"""Asking the system which languages its user reads."""

import ctypes
import os
import sys

_MUI_LANGUAGE_NAME = 0x8
_CF_UTF8 = 0x08000100


def system_languages() -> list[str]:
    """Return the user's languages as the system names them ("ru_RU.UTF-8", "de-AT"), best first.

    The list in the variable LANGUAGE comes first on every system, as in other gettext programs.
    """
    if sys.platform == "win32":
        languages = _windows_languages()
    elif sys.platform == "darwin":
        languages = _macos_languages()
    else:
        locales = (os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
        languages = [next(filter(None, locales), "")]
    return list(filter(None, [*os.environ.get("LANGUAGE", "").split(":"), *languages]))


def _windows_languages() -> list[str]:
    """Return the display languages that are chosen in Windows' settings, then some empty names."""
    names = ctypes.create_unicode_buffer(1024)
    count = ctypes.c_ulong()
    length = ctypes.c_ulong(len(names))
    kernel = ctypes.CDLL("kernel32")
    kernel.GetUserPreferredUILanguages(
        _MUI_LANGUAGE_NAME, ctypes.byref(count), names, ctypes.byref(length)
    )
    return "".join(names).split("\0")


def _macos_languages() -> list[str]:
    """Return the preferred languages that are chosen in the settings of macOS."""
    library = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    library.CFLocaleCopyPreferredLanguages.restype = ctypes.c_void_p
    library.CFArrayGetCount.restype = ctypes.c_long
    library.CFArrayGetValueAtIndex.restype = ctypes.c_void_p
    array = ctypes.c_void_p(library.CFLocaleCopyPreferredLanguages())
    languages = []
    for index in range(library.CFArrayGetCount(array)):
        string = ctypes.c_void_p(library.CFArrayGetValueAtIndex(array, ctypes.c_long(index)))
        name = ctypes.create_string_buffer(64)
        library.CFStringGetCString(string, name, ctypes.c_long(len(name)), _CF_UTF8)
        languages.append(name.value.decode())
    library.CFRelease(array)
    return languages
