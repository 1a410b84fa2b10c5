"""What `danbo deck improve` found, for people and for programs."""

from collections.abc import Iterator

from rich.text import Text

from danbo_tui.bots.simulation import Rate
from danbo_tui.cli.tables import Cell, card_cell, interval, name_cell, percent, show_parts, table
from danbo_tui.cli.terminal import Terminal
from danbo_tui.core.words import Language, printable
from danbo_tui.deck_search.report import Gain, Report
from danbo_tui.deck_search.search import Request
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.carried import overlaid
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.text.translator import Translator

WIDEST_CARD_NAME = 24


def show_report(terminal: Terminal, request: Request, report: Report) -> None:
    say = terminal.say
    title = say("improve.title", name=request.deck.name, count=report.games, seed=request.seed)
    names = (name_cell(deck.name.in_language(say.language)) for deck in request.against)
    rates: list[tuple[Cell, Rate]] = [*zip(names, report.rates, strict=True)]
    rates += [(say("improve.rates.all"), report.overall)] if len(rates) > 1 else []
    parts = [[Text(printable(title), "bold")], list(_rates(say("improve.rates.title"), rates, say))]
    if report.swaps:
        parts += [list(_swaps(request.deck, report, say)), list(_gain(report.gain, say))]
    elif report.stage == "done":
        parts += [[Text(say("improve.swaps.none"))]]
    show_parts(terminal, parts)


def _rates(title: str, rates: list[tuple[Cell, Rate]], say: Translator) -> Iterator[Text]:
    heading = [title, *(say(f"simulate.{key}") for key in ("games", "share", "interval"))]
    return table(heading, [(label, str(rate.games), percent(rate), interval(rate)) for label, rate in rates])


def _swaps(deck: DeckList, report: Report, say: Translator) -> Iterator[Text]:
    cards = overlaid(load_pool(deck.game), deck.carried)
    rows: list[tuple[Cell, ...]] = [
        (*(card_cell(cards[number], say.language, WIDEST_CARD_NAME) for number in (remove, add)), str(copies))
        for remove, add, copies in report.swaps
    ]
    return table([say(f"improve.swaps.{key}") for key in ("remove", "add", "copies")], rows, labels=2)


def _gain(gain: Gain | None, say: Translator) -> Iterator[Text]:
    if gain is None:
        yield Text(say("improve.gain.unmeasured"))
        return
    rates: list[tuple[Cell, Rate]] = [
        (say("improve.gain.before"), gain.before),
        (say("improve.gain.after"), gain.after),
    ]
    yield from _rates(say("improve.gain.title"), rates, say)
    low, high = gain.interval
    yield Text(say("improve.gain.points", share=100 * gain.share, low=100 * low, high=100 * high), "bold")
    yield Text(say(f"improve.gain.{'confirmed' if gain.is_confirmed else 'worse' if high < 0 else 'unsure'}"))


def as_data(request: Request, report: Report, saved: DeckList | None, language: Language) -> dict[str, object]:
    """The keys are promised in docs/formats.md."""
    opponents = zip(request.against, report.rates, strict=True)
    return {
        "name": request.deck.name.in_language(language),
        "game": request.deck.game,
        "seed": request.seed,
        "games": report.games,
        "complete": report.stage == "done",
        "against": [{"name": deck.name.in_language(language), **_rate_data(rate)} for deck, rate in opponents],
        "overall": _rate_data(report.overall),
        "swaps": [swap._asdict() for swap in report.swaps],
        "cards": report.cards,
        "gain": report.gain and _gain_data(report.gain),
        "saved": str(saved.path) if saved else None,
    }


def _gain_data(gain: Gain) -> dict[str, object]:
    return {
        "before": _rate_data(gain.before),
        "after": _rate_data(gain.after),
        "share": round(gain.share, 4),
        "interval": [round(end, 4) for end in gain.interval],
        "confirmed": gain.is_confirmed,
    }


def _rate_data(rate: Rate) -> dict[str, object]:
    ends = [round(end, 4) for end in rate.interval]
    return {"games": rate.games, "wins": rate.times, "share": round(rate.share, 4), "interval": ends}
