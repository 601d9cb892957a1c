"""Which of this computer's addresses a phone can reach, and sockets on them. Nothing here sends anything."""

import errno
import re
import socket
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from service.errors import ServiceError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8613
"""Fixed so that phones' bookmarks keep working, and away from the ports that development servers take."""
PORTS_TO_TRY = 20

# Adapters that lead to containers, virtual machines and VPNs, by their names on Linux, macOS and Windows.
VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lxc|lxd|podman|cni|vmnet|vboxnet|tun|tap|utun|ppp|wg|zt|awdl|llw)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wireguard|wintun|tailscale|zerotier|bluetooth|loopback",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


@dataclass(frozen=True)
class Adapter:
    name: str
    address: str


def find_adapters() -> list[Adapter]:
    return likeliest_first(
        Adapter(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def likeliest_first(adapters: Iterable[Adapter]) -> list[Adapter]:
    """Those that a phone might reach. The route to the internet is no guide, since a VPN takes it over."""

    def reachable(adapter: Adapter) -> bool:
        address = IPv4Address(adapter.address)
        return not (address.is_loopback or address.is_link_local or address.is_unspecified)

    def doubts(adapter: Adapter) -> tuple[bool, ...]:
        address = IPv4Address(adapter.address)
        return (
            bool(VIRTUAL.search(adapter.name)),
            not any(address in network for network in HOME_NETWORKS),
            # On a real network the router has this number, so here this computer is playing router.
            adapter.address.endswith(".1"),
            not WIRELESS.search(adapter.name),
        )

    return sorted(filter(reachable, adapters), key=doubts)


def bind(address: str, port: int) -> socket.socket:
    # Naming the protocol makes asyncio switch off Nagle's algorithm, which would delay each reply by 40 ms.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # This allows a quick restart, but on Windows it would also allow taking a port that is in use.
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
        listener.listen()
    except OSError as error:
        listener.close()
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        message = f"Port {port} on {address} {cause}, so choose another with --port."
        raise ServiceError("port_busy", message) from error
    return listener


def bind_loopback(port: int | None) -> socket.socket:
    """The port that was asked for, or else the first free one from the usual."""
    if port is not None:
        return bind(LOOPBACK, port)
    for candidate in range(USUAL_PORT, USUAL_PORT + PORTS_TO_TRY):
        try:
            return bind(LOOPBACK, candidate)
        except ServiceError:
            continue
    return bind(LOOPBACK, 0)
