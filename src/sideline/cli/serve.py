"""`sideline serve`"""

import os
import sys
import threading
import webbrowser
from typing import Annotated
from urllib.parse import urlsplit

import segno
from cyclopts import Parameter

from sideline.core.settings import Settings
from sideline.web import server
from sideline.web.addresses import is_local, own_url, served_urls


def serve(
    *,
    host: str | None = None,
    port: int | None = None,
    data: str | None = None,
    offline: Annotated[bool | None, Parameter(negative="")] = None,
    database_url: str | None = None,
    public_url: str | None = None,
    browser: Annotated[bool, Parameter(name="--open")] = False,
) -> None:
    """Serve both games to the phones on this network.

    Parameters
    ----------
    host
        The address to listen on. By default, all of this computer's.
    port
        By default 8700. With 0, any free one.
    data
        The folder for rooms and added games. By default, your user data folder.
    offline
        Never contact ESPN or nflverse.
    database_url
        Keep rooms in PostgreSQL, so that several servers can share them.
    public_url
        The address that phones open, behind a proxy.
    browser
        Open Sideline in this computer's browser once it is ready.
    """
    settings = Settings.load(
        host=host,
        port=port,
        data=data,
        offline=offline,
        database_url=database_url,
        public_url=public_url,
    )

    def ready(port: int) -> None:
        _announce(served_urls(settings, port))
        if browser:
            _open(own_url(settings, port))

    server.serve(settings, ready)


def _open(url: str) -> None:
    # With no desktop, Linux would start a text browser on top of the QR code.
    if sys.platform != "linux" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _announce(urls: list[str]) -> None:
    print(f"Sideline is ready at {urls[0]}")
    if (sys.stdout.encoding or "").lower().startswith("utf"):
        segno.make_qr(urls[0]).terminal(out=sys.stdout, compact=True, border=2)
    if is_local(urlsplit(urls[0]).netloc):
        print("Only this computer can open it. Phones need it on a network, and no --host.")
    else:
        print("Open that address, or scan the code with a phone on the same Wi-Fi.")
    print("Keep this window open while you play. Ctrl-C stops, and games are kept.")
    if urls[1:]:
        print(f"If phones cannot reach it, try {' or '.join(urls[1:])}")
    sys.stdout.flush()
