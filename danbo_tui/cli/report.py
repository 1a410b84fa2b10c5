"""What `danbo simulate` found, for people to read."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from danbo_tui.bots.simulation import Rate, Tally
from danbo_tui.cli.results import Matrix, SeriesResult
from danbo_tui.cli.tables import Cell, card_cell, interval, name_cell, percent, show_parts, table
from danbo_tui.cli.terminal import Terminal
from danbo_tui.core.seats import SEAT_NAMES, SEATS, Seat
from danbo_tui.text.translator import Translator

WIDEST_BAR = 40
MOST_BARS = 16
# A win rate's colour, by the least that earns it: blue for a deck that is favoured, red for one that is not.
COLOURS = (
    (0.65, "bold bright_white on blue"),
    (0.55, "bright_blue"),
    (0.45, "green"),
    (0.35, "bright_red"),
    (0, "bold bright_white on red"),
)


def show_report(terminal: Terminal, outcome: SeriesResult | Matrix) -> None:
    say, tally, series = terminal.say, outcome.tally, outcome.series
    title = say("simulate.title", game=say(f"word.{series.game}"), count=tally.games, seed=series.seed)
    parts: list[Iterable[Text]] = [[Text(title, "bold")]]
    parts += [_matrix(outcome, say)] if isinstance(outcome, Matrix) else []
    parts += [_wins(outcome, say), _lengths(tally, say), _endings(tally, say)]
    parts += [_cards(outcome, seat, say) for seat in SEATS] if isinstance(outcome, SeriesResult) else []
    parts += [[Text(say("simulate.effort", count=tally.decisions, seconds=tally.cpu_seconds), "dim")]]
    show_parts(terminal, parts)


def _wins(outcome: SeriesResult | Matrix, say: Translator) -> Iterator[Text]:
    tally = outcome.tally
    rates: list[tuple[Cell, Rate]] = []
    if isinstance(outcome, SeriesResult):
        rates += [(_player(outcome, seat, say), tally.rate(SEAT_NAMES[seat])) for seat in SEATS]
    rates += [(say("simulate.wins.first"), Rate(tally.first_player_wins, tally.games))]
    rates += [(say("simulate.wins.draws"), tally.rate("draw"))]
    heading = [say(f"simulate.{key}") for key in ("wins.title", "games", "share", "interval")]
    return table(heading, [(label, str(rate.times), percent(rate), interval(rate)) for label, rate in rates])


def _lengths(tally: Tally, say: Translator) -> Iterator[Text]:
    shortest, longest = min(tally.lengths), max(tally.lengths)
    span = (longest - shortest) // MOST_BARS + 1
    bars = {
        f"{start}-{start + span - 1}" if span > 1 else str(start): sum(tally.lengths[start + n] for n in range(span))
        for start in range(shortest, longest + 1, span)
    }
    most = max(bars.values())
    yield Text(say("simulate.lengths", median=tally.median_turns()), "bold")
    for label, games in bars.items():
        bar = "█" * -(-WIDEST_BAR * games // most)
        yield Text.assemble(f"  {label:>{max(map(len, bars))}}  {games:>{len(str(most))}} ", (bar, "cyan"))


def _endings(tally: Tally, say: Translator) -> Iterator[Text]:
    rows = [
        (say(f"simulate.ending.{ending}"), str(games), percent(Rate(games, tally.games)))
        for ending, games in sorted(tally.endings.items(), key=lambda each: (-each[1], each[0]))
    ]
    return table([say(f"simulate.{key}") for key in ("ending.title", "games", "share")], rows)


def _cards(result: SeriesResult, seat: Seat, say: Translator) -> Iterator[Text]:
    cards = result.series.matchup.cards
    rows = [
        (
            card_cell(cards[card.card_id], say.language),
            f"{card.plays / result.tally.games:.2f}",
            percent(card.played),
            percent(card.won),
        )
        for card in sorted(result.cards(seat), key=lambda card: (-card.won.share, card.card_id))
    ]
    heading = [say(f"simulate.cards.{key}") for key in ("plays", "played", "won")]
    return table([_player(result, seat, say), *heading], rows)


def _matrix(matrix: Matrix, say: Translator) -> Iterator[Text]:
    indices = range(len(matrix.decks))
    rows: list[tuple[Cell, ...]] = [
        (
            Text(f"{deck + 1:>{len(str(len(indices)))}} ") + name_cell(matrix.decks[deck]),
            *(_coloured(matrix.rate(deck, against)) for against in indices),
            _coloured(matrix.overall(deck)),
            interval(matrix.overall(deck)),
        )
        for deck in indices
    ]
    row_bot, column_bot = (say(f"word.bot.{player.bot}") for player in matrix.series.players)
    yield Text(say("simulate.matrix.about", row=row_bot, column=column_bot))
    heading = [say("simulate.matrix.deck"), *(f"{deck + 1} " for deck in indices), say("simulate.matrix.all")]
    yield from table([*heading, say("simulate.interval")], rows, gap=" ")


def _player(result: SeriesResult, seat: Seat, say: Translator) -> Text:
    player = result.series.players[seat]
    return Text.assemble(f"{SEAT_NAMES[seat]} ", name_cell(player.deck), f" ({say(f'word.bot.{player.bot}')})")


def _coloured(rate: Rate) -> Text:
    if not rate.games:
        return Text("  - ", "dim")
    return Text(f"{100 * rate.share:3.0f} ", next(style for least, style in COLOURS if rate.share >= least))
