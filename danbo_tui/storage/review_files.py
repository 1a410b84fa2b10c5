"""Where the review of a game is kept. `teach/review/store.py` reads and writes it."""

from hashlib import sha256
from pathlib import Path

from danbo_tui.formats.data_folder import home


def reviews_folder() -> Path:
    return home() / "reviews"


def review_name(saved: bytes, seed: int = 0) -> str:
    """Of the file for a save's text, by default with the app's seed. A review by newer bots replaces the old one."""
    return f"{sha256(b'%d %b' % (seed, saved)).hexdigest()[:24]}.json"
