"""How much may be pasted, on any page."""

from danbo_tui.files.deck_lists import MOST_LINES
from danbo_tui.files.decks import read_deck
from danbo_tui.files.problems import BadFile
from danbo_tui.text.catalogue import Voice

# A text box takes seconds to lay out much more than this, even if it is all comments.
MOST_PASTED_LINES = 5000
MOST_PASTED_CHARACTERS = 1_000_000


def paste_fault(text: str, say: Voice) -> str | None:
    """Which limit the text is past, if any."""
    lines = len(text[:MOST_PASTED_CHARACTERS].splitlines())
    if lines > MOST_PASTED_LINES or len(text) > MOST_PASTED_CHARACTERS:
        limits = {"list": MOST_LINES, "lines": MOST_PASTED_LINES, "characters": MOST_PASTED_CHARACTERS}
        return say("app.paste.limits", **{name: f"{limit:,}" for name, limit in limits.items()})
    if lines > MOST_LINES:
        try:
            read_deck(text)  # Only the reader knows which lines are comments.
        except BadFile as bad:
            return bad.problems[-1].text(say)
    return None
