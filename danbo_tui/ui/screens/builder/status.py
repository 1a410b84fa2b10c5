"""Whether a deck is legal and whether it is saved, in words."""

from textual.content import Content

from danbo_tui.core.words import printable
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.games import GAMES
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.draft import Draft


def size_text(deck: DeckList) -> str:
    return f"{sum(deck.cards.values())}/{GAMES[deck.game].deck_size}"


def legality(deck: DeckList, say: Translator) -> Content:
    """`✓ Legal 30/30`, or `✗ Draft 28/30`."""
    key, color = ("builder.draft", "$warning") if deck.problems else ("builder.legal", "$success")
    return Content.styled(say(key, size=size_text(deck)), f"bold {color}")


def unsaved(error: OSError, say: Translator) -> str:
    return say("builder.unsaved", reason=printable(error.strerror or str(error)))


def status(draft: Draft, say: Translator, remark: str = "", working: str = "") -> Content:
    """Two lines: how the deck and its file stand, then the first reason why it is a draft, or the first warning.

    `remark` has the second line if nothing is wrong, and `working` has it in any case.
    """
    # The deck's size is plain from the count, so any other reason comes first.
    problems = *reversed(draft.broken), *draft.unread, *draft.deck.warnings
    reasons = [Content(problem.cause(say)) for problem in problems]
    if draft.is_short:
        reasons[: len(draft.broken)] = [Content.styled(say("builder.fill.hint", count=draft.room), "$secondary")]
    if warning := draft.start_warning(say):
        reasons.append(Content.styled(warning, "$warning"))
    if working:
        reasons = [Content.styled(working, "$secondary")]
    others = say("builder.more_reasons", count=len(reasons) - 1) if reasons[1:] else ""
    news = Content("  ").join((legality(draft.deck, say), _file_news(draft, say)))
    return Content.assemble(news, "\n", reasons[0] if reasons else (remark, "$secondary"), (others, "$warning"))


def _file_news(draft: Draft, say: Translator) -> Content:
    if draft.trouble:
        return Content.styled(unsaved(draft.trouble, say), "bold reverse $error")
    if draft.unread:
        return Content.styled(say("builder.unread"), "$warning")
    if draft.original:
        return Content.styled(say("builder.original", file=printable(draft.original.name)), "$warning")
    if draft.deck.shipped or not draft.deck.path:
        return Content.styled(say("builder.shipped_hint"), "$muted")
    return Content.styled(say("builder.saved", file=printable(draft.deck.path.name)), "$muted")
