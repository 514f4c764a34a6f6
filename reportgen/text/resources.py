"""Where the templates and message catalogues are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# Inside the package in a wheel, beside it in a checkout.
TEMPLATES = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"
