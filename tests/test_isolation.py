"""No test or tool may reach the real network."""

import os
import socket
import subprocess
import sys

import pytest

PROBE = """
import os, socket, isolation
print(isolation.isolate(), os.environ["HYPERBURG_NETWORK"], len(socket.if_nameindex()))
"""
WITH_AN_INTERFACE = 'ip link add one type veth peer name two && exec "$@"'


def probe(root, *wrapper):
    """Run `isolate` in a namespace that has interfaces, as a real machine does."""
    command = ["unshare", "--net", "sh", "-c", WITH_AN_INTERFACE, "sh", *wrapper]
    command += [sys.executable, "-c", PROBE]
    return subprocess.check_output(command, cwd=root / "tools", text=True).split()


def test_the_tests_are_cut_off_or_have_the_network_switched_off():
    if os.environ["HYPERBURG_NETWORK"] != "off":
        assert [name for _, name in socket.if_nameindex()] == ["lo"]


@pytest.mark.network
def test_a_process_with_interfaces_leaves_them_behind(pytestconfig):
    assert probe(pytestconfig.rootpath) == ["True", "private", "1"]


@pytest.mark.network
def test_without_the_right_to_make_a_namespace_the_network_is_switched_off(pytestconfig):
    without_the_right = "setpriv", "--bounding-set=-sys_admin"
    assert probe(pytestconfig.rootpath, *without_the_right) == ["False", "off", "3"]
