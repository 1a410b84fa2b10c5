"""How much may be pasted, on any page."""

from danbo_tui.formats.decks.decks import read_deck
from danbo_tui.formats.problems import BadFile
from danbo_tui.text.translator import Translator

# A text box takes seconds to lay out much more than this, even if it is all comments.
MOST_LINES = 5000
MOST_CHARACTERS = 1_000_000
FEW_LINES = 1000
"""Well within a deck list's own limit."""


def paste_fault(text: str, say: Translator) -> str | None:
    """Which limit the text is past, if any."""
    lines = text[:MOST_CHARACTERS].splitlines()
    if len(lines) > FEW_LINES:
        try:
            read_deck("\n".join(lines[:MOST_LINES]))  # Only the reader knows which lines count.
        except BadFile as bad:
            return bad.problems[-1].text(say)
    if len(lines) > MOST_LINES or len(text) > MOST_CHARACTERS:
        return say("app.paste.limits", lines=f"{MOST_LINES:,}", characters=f"{MOST_CHARACTERS:,}")
    return None
