"""Keeping tests and tools off the real network.

Play with friends uses iroh, which talks to the router and to public relays by itself. Whatever can
click on it must therefore run in a network namespace with no route out, or have it switched off.
"""

import ctypes
import os
import socket
import struct
import sys

NOTICE = "No network namespace can be made here, so play between computers is left out."
_SWITCH = "HYPERBURG_NETWORK"
_CLONE_NEWNET = 0x40000000
_SET_INTERFACE_FLAGS = 0x8914
_INTERFACE_UP = 1


def isolate(alone: bool = False) -> bool:
    """Cut this process and its children off from the network, and return whether that worked.

    If it did not, Hyperburg is told to open no socket at all. Call this before starting a thread,
    since only the calling thread moves to the new namespace. With `alone`, it also leaves a
    namespace that is cut off already, so that it does not find the games of other processes.
    """
    must_move = alone or not _has_only_loopback()
    is_isolated = (must_move and _enter_new_namespace()) or _has_only_loopback()
    os.environ[_SWITCH] = "private" if is_isolated else "off"
    return is_isolated


def is_isolated() -> bool:
    """Return whether `isolate` has succeeded."""
    return os.environ.get(_SWITCH) == "private"


def _has_only_loopback() -> bool:
    """Return whether the process is in a network namespace that has no way out."""
    return sys.platform == "linux" and [name for _, name in socket.if_nameindex()] == ["lo"]


def _enter_new_namespace() -> bool:
    """Try to move to a network namespace with only a loopback. Only root on Linux may do that."""
    if sys.platform == "linux" and ctypes.CDLL(None).unshare(_CLONE_NEWNET) == 0:
        import fcntl

        with socket.socket(type=socket.SOCK_DGRAM) as handle:
            fcntl.ioctl(handle, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _INTERFACE_UP))
        return True
    return False
