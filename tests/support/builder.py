"""A user's folder with a small card set and decks of their own."""

import asyncio
import shutil
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from danbo_tui.formats.data_folder import home
from danbo_tui.formats.decks.decks import load_deck

INPUTS = Path(__file__).parent.parent / "inputs"
LEGAL = "# name: Tins\n# game: lbx\n" + "".join(f"3 TIN-{number:03}\n" for number in range(1, 11))


def own_deck(text=LEGAL, name="tins.txt"):
    """Installs the Tin Toys set, and a deck written by hand."""
    for folder in ("cards", "decks"):
        (home() / folder).mkdir(parents=True, exist_ok=True)
    shutil.copy(INPUTS / "cards.yaml", home() / "cards")
    path = home() / "decks" / name
    path.write_text(text, encoding="utf-8")
    return load_deck(path)


@contextmanager
def held_searches():
    """No search is run. Each that the app asks for is listed, and waits to be given its reports or its `end`."""
    searches = []

    async def search(request, budget, on_progress):
        end = asyncio.get_running_loop().create_future()
        searches.append(SimpleNamespace(request=request, budget=budget, report=on_progress, end=end))
        return await end

    with mock.patch("danbo_tui.deck_search.background.improve_in_background", search):
        yield searches


def full_disk(path, text):
    raise OSError(28, "No space left on device")
