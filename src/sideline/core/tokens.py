"""The secrets that devices hold. Only their digests are stored."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
