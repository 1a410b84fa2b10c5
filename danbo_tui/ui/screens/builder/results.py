"""A test's report, as charts and words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from textual.content import Content

from danbo_tui.bots.simulation import Rate
from danbo_tui.core.cards import Card
from danbo_tui.deck_search.report import Report, Swap
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.charts import Bar, Chart
from danbo_tui.ui.screens.builder.lists import SIGN_WIDTH
from danbo_tui.ui.widgets.card_sheet import card_sign
from danbo_tui.ui.widgets.lines import fit

CARDS_AT_EACH_END = 4
WIDEST_CARD = 36


def rate_text(rate: Rate) -> str:
    """`54% (48-60)`"""
    low, high = rate.interval
    return f"{rate.share:.0%} ({100 * low:.0f}-{100 * high:.0f})" if rate.games else "-"


def rates_chart(report: Report, against: Sequence[DeckList], say: Translator) -> Chart:
    bars = [
        Bar(deck.name.in_language(say.language), Fraction(rate.share), rate_text(rate))
        for deck, rate in zip(against, report.rates, strict=True)
    ]
    return Chart(say("builder.test.wins", rate=rate_text(report.overall)), bars)


def worth_charts(report: Report, cards: Sequence[Card], say: Translator) -> list[Chart]:
    """The best of `cards`, then the worst. There are none until the first round of the search is over."""
    worths = {card: report.worths[card.id] for card in cards if card.id in report.worths}
    ranked, widest = sorted(worths, key=worths.__getitem__), max(map(abs, worths.values()), default=0)

    def chart(title: str, some: Sequence[Card], color: str) -> Chart:
        bars = [
            Bar(_named(card, say), Fraction(abs(worths[card]) / widest), f"{100 * worths[card]:+.1f}", color)
            for card in some[:CARDS_AT_EACH_END]
        ]
        return Chart(say(f"builder.test.{title}"), bars, "" if bars else "…")

    best, worst = [card for card in ranked[::-1] if worths[card] > 0], [card for card in ranked if worths[card] < 0]
    return [chart("best", best, "$success"), chart("worst", worst, "$warning")]


def swap_row(swap: Swap, cards: Mapping[str, Card], width: int, say: Translator) -> Content:
    count = f"{swap.copies} × "
    each = min(WIDEST_CARD, (width - len(count) - len(" → ")) // 2)
    out, into = (
        fit(Content.assemble(card_sign(card), " ", _named(card, say, each - SIGN_WIDTH)), each)
        for card in (cards[swap.remove], cards[swap.add])
    )
    return Content.assemble(count, out, " → ", into)


def verdict(report: Report, say: Translator) -> Content:
    """What the swaps gain. Nothing is called confirmed before the last game, since an early lead may be luck."""
    gain, is_done = report.gain, report.stage == "done"
    if not report.swaps:
        return Content(say("improve.swaps.none") if is_done else "…")
    if not (gain and is_done):
        return Content.styled(say("improve.gain.unmeasured"), "$muted")
    low, high = (100 * end for end in gain.interval)
    figures = say(
        "builder.test.gain", before=gain.before.share, after=gain.after.share, gain=100 * gain.share, low=low, high=high
    )
    word = "confirmed" if gain.is_confirmed else "worse" if high < 0 else "unsure"
    color = "$success" if gain.is_confirmed else "$warning"
    return Content.assemble(figures, " ", (say(f"improve.gain.{word}"), color))


def _named(card: Card, say: Translator, width: int = WIDEST_CARD) -> Content:
    """With its number, since many cards share a name. In `width` cells, it is the name that is cut."""
    name = Content(card.name.in_language(say.language))
    return Content.assemble(fit(name, min(name.cell_length, width - len(card.id) - 1)), (f" {card.id}", "$muted"))
