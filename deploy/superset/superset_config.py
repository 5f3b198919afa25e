"""Superset's settings. It reads its secret key and its home from the environment."""

from pathlib import Path

from flask import Flask

# Superset reports usage through an image in its pages, and has no switch for
# that. This policy lets a page load nothing from another host.
TALISMAN_CONFIG: dict[str, object] = {
    "content_security_policy": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "blob:", "data:"],
        "worker-src": ["'self'", "blob:"],
        "style-src": ["'self'", "'unsafe-inline'"],
        "script-src": ["'self'", "'strict-dynamic'"],
        "object-src": "'none'",
    },
    "content_security_policy_nonce_in": ["script-src"],
    "force_https": False,
    "session_cookie_secure": False,
}


def use_our_templates(app: Flask) -> None:
    app.jinja_loader.searchpath.insert(0, str(Path(__file__).parent / "templates"))


FLASK_APP_MUTATOR = use_our_templates
