"""The address at which phones can reach this server."""

import ipaddress

import ifaddr

from sideline.core.settings import Settings

_EVERY_INTERFACE = ("0.0.0.0", "::", "")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "hyper-v")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt")


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be its Wi-Fi first."""
    found = []
    for adapter in ifaddr.get_adapters():
        unlikely = adapter.nice_name.lower().startswith(_VIRTUAL + _TUNNELS)
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = ipaddress.ip_address(ip.ip)
                if not address.is_loopback and not address.is_link_local:
                    at_home = ip.ip.startswith("192.168.")
                    found.append((unlikely, not address.is_private, not at_home, ip.ip))
    return [address for *_, address in sorted(found)]


def served_urls(settings: Settings, port: int) -> list[str]:
    if settings.public_url:
        return [settings.public_url.rstrip("/")]
    hosts = lan_addresses() if settings.host in _EVERY_INTERFACE else []
    return [f"http://{host}:{port}" for host in hosts] or [own_url(settings, port)]


def own_url(settings: Settings, port: int) -> str:
    """For this computer's browser, which keeps its seats only while the address stays the same."""
    host = settings.host
    if host in _EVERY_INTERFACE:
        host = "::1" if ":" in host else "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_local(host: str) -> bool:
    """Whether a host, with or without its port, means the computer that asks for it."""
    name = host.rpartition(":")[0] if host[-1:].isdigit() and ":" in host else host
    return name in ("localhost", "[::1]", *_EVERY_INTERFACE) or name.startswith("127.")


def join_url(settings: Settings, secure: bool, host: str, port: int, code: str) -> str:
    """The address that the asker used, unless that is one that only this computer can use."""
    if settings.public_url or (is_local(host) and settings.host in _EVERY_INTERFACE) or not host:
        return f"{served_urls(settings, port)[0]}/{code}"
    return f"{'https' if secure else 'http'}://{host}/{code}"
