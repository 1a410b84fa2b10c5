"""Where danbo's own cards and decks are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
SHIPPED = _PACKAGE / "_cards" if (_PACKAGE / "_cards").is_dir() else _PACKAGE.parent / "cards"
"""Inside the package once it is installed, and beside it in a checkout."""
