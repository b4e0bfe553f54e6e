"""Finding other computers on the local network, with multicast DNS."""

import logging
import os
import re
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

import ifaddr
import zeroconf

from hyperburg.core.printable import printable
from hyperburg.core.seats import MAX_NAME_LENGTH
from hyperburg.net.switch import is_switched_off

_SERVICE = "_hyperburg._udp.local."
_KEY = re.compile("[0-9a-f]{64}")
_ADDRESS_CHECK_SECONDS = 2.0
_LOOKUP_MILLISECONDS = 1500
_MOST_SIGHTINGS = 200
_MOST_ADDRESSES = 16


class Sighting(NamedTuple):
    """A computer on the local network. Only a host with open seats has a name and a ticket."""

    key: str
    addresses: tuple[str, ...]
    name: str
    ticket: str
    """The secret with which a guest who has no code may knock."""


class LocalNetwork:
    """Watches the local network on a thread, and advertises `properties` if a port is given.

    It uses every adapter, virtual ones included, and starts again whenever their addresses change.
    `on_sighting` is called on another thread, with the key of each computer that appears or moves.
    """

    def __init__(
        self,
        port: int = 0,
        properties: Mapping[str, str] | None = None,
        on_sighting: Callable[[str], object] = lambda key: None,
    ) -> None:
        self._port = port
        self._properties = dict(properties or {})
        self._on_sighting = on_sighting
        self._by_service: dict[str, Sighting] = {}
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="local network", daemon=True)
        self._thread.start()

    @property
    def sightings(self) -> list[Sighting]:
        """The computers that are advertised now, the earliest first."""
        return list(self._by_service.values())

    def close(self) -> None:
        """Withdraw the advertisement and close the sockets, without waiting for that."""
        self._closing.set()

    def wait_until_closed(self) -> None:
        """Block until the thread has closed its sockets and ended, after a call of `close`."""
        self._thread.join()

    def _run(self) -> None:
        """Watch and advertise until `close`, as the body of the thread.

        It starts again after an error or a change of addresses, and ends if the network is switched
        off.
        """
        while not (self._closing.is_set() or is_switched_off()):
            try:
                self._serve(local_addresses())
            except (OSError, RuntimeError, zeroconf.Error) as error:  # An adapter is going away.
                logging.getLogger(__name__).info("cannot search the local network: %s", error)
                self._closing.wait(_ADDRESS_CHECK_SECONDS)

    def _serve(self, addresses: list[str]) -> None:
        """Watch and advertise on these addresses, until `close` or until our addresses change."""
        with zeroconf.Zeroconf(interfaces=addresses) as responder:
            browser = zeroconf.ServiceBrowser(responder, _SERVICE, handlers=[self._note_change])
            try:
                if self._port:
                    responder.register_service(
                        self._service(addresses), cooperating_responders=True
                    )
                while not self._closing.wait(_ADDRESS_CHECK_SECONDS):
                    if local_addresses() != addresses:
                        break
            finally:
                browser.cancel()

    def _service(self, addresses: list[str]) -> zeroconf.ServiceInfo:
        """Return our advertisement, under a random name that says nothing about this computer."""
        name = os.urandom(8).hex()
        return zeroconf.ServiceInfo(
            _SERVICE,
            f"{name}.{_SERVICE}",
            self._port,
            properties=self._properties,
            server=f"{name}.local.",
            parsed_addresses=addresses,
        )

    def _note_change(
        self,
        zeroconf: zeroconf.Zeroconf,
        service_type: str,
        name: str,
        state_change: zeroconf.ServiceStateChange,
    ) -> None:
        """Update the sightings when a service appears, changes or goes.

        `on_sighting` is called for a new or changed one. zeroconf passes the arguments by name.
        """
        if state_change.name == "Removed":
            self._by_service.pop(name, None)
        elif sighting := _look_up(zeroconf, name):
            is_news = self._by_service.get(name) != sighting
            if is_news and len(self._by_service) < _MOST_SIGHTINGS:
                self._by_service[name] = sighting
                self._on_sighting(sighting.key)


def _look_up(responder: zeroconf.Zeroconf, name: str) -> Sighting | None:
    """Return the sighting of a named service, or None if it does not answer or is malformed."""
    with suppress(zeroconf.Error):
        service = responder.get_service_info(_SERVICE, name, _LOOKUP_MILLISECONDS)
        said = service.decoded_properties if service else {}
        key = said.get("key") or ""
        if service and _KEY.fullmatch(key):
            hosts = service.parsed_addresses(zeroconf.IPVersion.V4Only)[:_MOST_ADDRESSES]
            host_name = printable(said.get("name") or "")[:MAX_NAME_LENGTH]
            addresses = tuple(f"{host}:{service.port}" for host in hosts)
            return Sighting(key, addresses, host_name, said.get("ticket") or "")
    return None


def local_addresses() -> list[str]:
    """Return this computer's IPv4 addresses; the loopback only if it has no other."""
    every = {each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips}
    addresses = sorted(each for each in every if isinstance(each, str))
    return [each for each in addresses if not each.startswith("127.")] or addresses
