"""Superset's settings. It reads its secret key and its home from the environment."""

from pathlib import Path

from flask import Flask, g, request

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

# The datasets apply some filters themselves, with the two functions below.
FEATURE_FLAGS = {"ENABLE_TEMPLATE_PROCESSING": True}


def literal(value: object) -> str:
    """Writes a value in code points, so that neither SQL nor Superset can take any of it for syntax."""
    return "E'" + "".join(f"\\U{ord(character):08x}" for character in str(value)) + "'"


def holds_all(expression: str, words: list[object]) -> str:
    return " AND ".join(f"strpos(lower({expression}), lower({literal(word)})) > 0" for word in words) or "true"


def is_any(expression: str, values: list[object]) -> str:
    return f"{expression} IN ({', '.join(map(literal, values))})" if values else "true"


JINJA_CONTEXT_ADDONS = {"holds_all": holds_all, "is_any": is_any}


def show_filters_to_drills() -> None:
    """Superset hides the filters from a dataset's template when it drills to detail."""
    if request.path == "/datasource/samples":
        g.form_data = {"filters": request.get_json().get("filters", [])}


def customize(app: Flask) -> None:
    app.jinja_loader.searchpath.insert(0, str(Path(__file__).parent / "templates"))
    app.before_request(show_filters_to_drills)


FLASK_APP_MUTATOR = customize
