"""Test computers in network namespaces that reach each other and nothing else. It needs root.

Each namespace is held by a process that ends with ours, so nothing is left behind.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self, TypeVar

ResultT = TypeVar("ResultT")
Process = subprocess.Popen[str]

PATIENCE = 120  # Seconds. Only a failing run waits this long.
_HUB_ADDRESS = "10.77.0.1"
_FIRST_RELAY_PORT = 3340


def until(condition: Callable[[], ResultT | None]) -> ResultT:
    """Call a function until its result is true, and return that result. Fails after `PATIENCE`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Namespace:
    """A network namespace, which at first has only a loopback. Its mounts are its own too."""

    def __init__(self) -> None:
        command = ["unshare", "--net", "--mount", "sh", "-c", "echo; exec cat"]
        self.holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.holder.stdout and self.holder.stdout.readline(), "cannot make a namespace"
        self.prefix = ["nsenter", f"--target={self.holder.pid}", "--net", "--mount", "--wd"]
        self._processes: list[Process] = []
        self.run("ip link set lo up")

    def run(self, *lines: str) -> None:
        """Run some shell commands inside. Raises if one fails."""
        subprocess.run([*self.prefix, "sh", "-ec", "\n".join(lines)], check=True)

    def start(self, *command: object, **variables: str) -> Process:
        """Start a program inside, with more environment variables. `close` ends it."""
        ours = {key: value for key, value in os.environ.items() if "proxy" not in key.lower()}
        ours["PYTHONPATH"] = os.pathsep.join(sys.path)
        process = subprocess.Popen(
            [*self.prefix, *map(str, command)],
            env=ours | {"HYPERBURG_NETWORK": "private"} | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._processes.append(process)
        return process

    def close(self) -> None:
        """Kill the programs that were started inside, and end the namespace."""
        for process in self._processes:
            process.kill()
            process.communicate()
        self.holder.communicate()


class Computer(Namespace):
    """A namespace with one adapter, `eth0`, and a Hyperburg home of its own."""

    def __init__(self, home: Path, subnet: int, settings: dict[str, Any]) -> None:
        super().__init__()
        self.home = home
        self.subnet = subnet
        home.mkdir(parents=True)
        (home / "settings.json").write_text(json.dumps(settings))

    def python(self, *words: object, **variables: str) -> Process:
        """Start Python on this computer, with these arguments and environment variables."""
        return self.start(sys.executable, *words, HYPERBURG_HOME=str(self.home), **variables)

    def hyperburg(self, *words: object) -> Process:
        """Start the `hyperburg` command on this computer, with these arguments."""
        return self.python("-m", "hyperburg", *words)

    @property
    def game_file(self) -> Path | None:
        """The shared game's file, by a path that leads into this computer's own mounts."""
        home = Path(f"/proc/{self.holder.pid}/root{self.home}")
        return next(home.glob("games/shared-*.hyperburg"), None)

    @property
    def turns(self) -> list[dict[str, Any]]:
        """The turns that are on this computer's disk."""
        return json.loads(self.game_file.read_bytes())["turns"] if self.game_file else []

    def set_address(self, last_number: int) -> None:
        """Give the adapter another address. Its route leads to the hub, and no further."""
        self.run(
            "ip address flush dev eth0",
            f"ip address add 10.77.{self.subnet}.{last_number}/24 dev eth0",
            f"ip route add default via 10.77.{self.subnet}.1",
        )

    def lose_packets(self, percent: int) -> None:
        """From now on, drop this share of the packets that come in, and of those that go out."""
        rule = f"numgen random mod 100 '<' {percent} drop" if percent < 100 else "drop"
        lines = ["nft flush ruleset", "nft add table inet faults"]
        for hook in ("input", "output") if percent else ():
            lines.append(
                f"nft add chain inet faults {hook} '{{ type filter hook {hook} priority 0; }}'"
            )
            lines.append(f"nft add rule inet faults {hook} {rule}")
        self.run(*lines)


class Network:
    """Computers around a hub.

    With no `relays` they share one local network. Otherwise each is a home of its own that reaches
    only the relays, as behind the worst kind of router.
    """

    def __init__(self, folder: Path, relays: int = 0) -> None:
        self._folder = folder
        self._computers: list[Computer] = []
        self._hub = Namespace()
        self._hub.run(
            "echo 0 > /proc/sys/net/ipv4/ip_forward",
            "ip link add lan type bridge mcast_snooping 0",
            f"ip address add {_HUB_ADDRESS}/24 dev lan",
            "ip link set lan up",
        )
        ports = range(_FIRST_RELAY_PORT, _FIRST_RELAY_PORT + relays)
        self.relay_urls = [f"http://{_HUB_ADDRESS}:{port}" for port in ports]
        script = Path(__file__).with_name("relay.py")
        self.relays = [
            self._hub.start(sys.executable, script, _HUB_ADDRESS, each) for each in ports
        ]
        for relay in self.relays:
            assert relay.stdout and relay.stdout.readline(), "the relay did not start"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for namespace in (*self._computers, self._hub):
            namespace.close()

    def add_computer(self, **settings: Any) -> Computer:
        """Connect one more computer. Its settings name this network's relays, or none."""
        number = len(self._computers) + 1
        subnet = number if self.relays else 0
        settings = {"bot_pace": 0, "sound": False, "relays": self.relay_urls} | settings
        computer = Computer(self._folder / f"computer-{number}", subnet, settings)
        self._computers.append(computer)
        port = f"port{number}"
        joining = f"ip address add 10.77.{subnet}.1/24 dev {port}"
        self._hub.run(
            f"ip link add {port} type veth peer name eth0 netns {computer.holder.pid}",
            joining if self.relays else f"ip link set {port} master lan",
            f"ip link set {port} up",
        )
        computer.run("ip link set eth0 up")
        computer.set_address(10 + number)
        return computer


def start_game(computers: list[Computer], *options: object) -> list[Process]:
    """Have the first computer host a game with these options and the others join, all by bots."""
    host = computers[0].hyperburg("host", *options, "--name=Ann", "--autoplay=random")
    assert host.stdout
    code = host.stdout.readline().strip()
    assert code, host.communicate()
    guests = [
        computer.hyperburg("join", code, f"--name=Guest {number}", "--autoplay=random")
        for number, computer in enumerate(computers[1:], start=1)
    ]
    return [host, *guests]


def finish_game(computers: list[Computer], processes: list[Process]) -> None:
    """Wait for the end, and check that every program succeeds and that the logs are the same."""
    for process in processes:
        _, errors = process.communicate(timeout=PATIENCE)
        assert process.returncode == 0 and "Traceback" not in errors, errors
    assert all(computer.turns == computers[0].turns for computer in computers)
