"""Times a cost of eight symbols paid from a gauge of different cards, and prints the figures as Markdown.

    python -m benchmarks.payments

It exits with 1 if a figure misses its target.
"""

import sys
import time
from collections.abc import Callable
from functools import partial

from pydantic import TypeAdapter

from benchmarks import markdown
from danbo_tui.bots.players import choose
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2
from danbo_tui.core.words import ATTRIBUTES, BOT_LEVELS
from danbo_tui.hotseat.games import HOTSEAT_RULES
from danbo_tui.hotseat.record import Player, Record
from danbo_tui.lbx.cards import Lbx
from danbo_tui.lbx.position import Position
from danbo_tui.plain import lookups
from danbo_tui.plain.game import question_menu
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.notices import hint_words
from danbo_tui.present.table_model import TableModel
from danbo_tui.storage.saves import parse_save, save_text
from danbo_tui.text.translator import Translator

MOST_SECONDS = 1
GAUGES = (11, 20, 29)
"""At 11 cards, every way to pay is still listed."""


def start(gauge: int) -> Record:
    """Every card has the function, so that a search meets the cost in each turn that it imagines."""
    function = {"name": "Big", "cost": ["any"] * 8, "ap": 9000, "damage": 3}
    shared = {"kind": "lbx", "color": "red", "ap": {0: 1000}, "action": {"attributes": "slash", "ap": 0}}
    written = [
        {"id": f"G{n}", "name": f"Gear {n}", "attribute": ATTRIBUTES[n % 3], "function": function, **shared}
        for n in range(gauge)
    ]
    cards = {card.id: card for card in TypeAdapter(list[Lbx]).validate_python(written)}
    side = {"deck": list(cards), "hand": list(cards)[:4], "chance": list(cards)}
    position = Position.model_validate({"p1": side, "p2": side})
    matchup = Matchup.of(cards, position.p1.deck_list(), position.p2.deck_list())
    return Record("lbx", matchup, (Player("One"), Player("Two")), 1, position=position)


def tasks(gauge: int) -> dict[str, Callable[[], object]]:
    record = start(gauge)
    game = record.begin().game
    opening = game.view(P1)
    for seat in (P1, P2):
        game = record.play(game, seat, Move("play", ("G0",))).game
    view, matchup = game.view(P1), record.matchup

    def model() -> TableModel:
        narrator = record.narrator(Translator("en"))
        return TableModel(game.view(P1), narrator, (None, None), decider=P1, offers=game.offers(P1))

    return {
        "The app's prompt": lambda: PRESENTERS["lbx"].prompt(model()),
        "The plain mode's menu": lambda: question_menu(model(), print).choices[0].run(),
        "Saving and reopening": lambda: parse_save(save_text(record)).replay(),
        "Cautions": lambda: list(HOTSEAT_RULES["lbx"].cautions(view, P1, view.legal[0], matchup)),
        "A hint": lambda: hint_words(lookups.hint(view, record), view, record, model().narrator),
        **{f"`{level}` pays": partial(choose, level, view, matchup, Rng(1)) for level in BOT_LEVELS},
        "`hard` chooses the LBX": partial(choose, "hard", opening, matchup, Rng(1)),
    }


def seconds(task: Callable[[], object]) -> float:
    started = time.process_time()
    task()
    return time.process_time() - started


def main() -> int:
    columns = [{label: seconds(task) for label, task in tasks(gauge).items()} for gauge in GAUGES]
    rows, all_met = [], True
    for label in columns[0]:
        times = [column[label] for column in columns]
        all_met &= (is_met := max(times) < MOST_SECONDS)
        target = markdown.judged(f"under {MOST_SECONDS} s", is_met)
        rows.append((label, *(f"{each * 1000:.0f} ms" for each in times), target))
    print(markdown.table(["CPU time", *(f"{gauge} cards" for gauge in GAUGES), "Target"], rows))
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
