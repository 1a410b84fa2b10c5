"""Plays at the real table by keys, which it works out from the prompts. For the screen benchmark and the pictures."""

from danbo_tui.bots.players import NormalBot
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.hotseat.record import Player, Record
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.present.prompt import Prompt
from danbo_tui.ui.screens.table.controller import TableController

TWO_PEOPLE = (Player("Van"), Player("Kaz"))


def starter_game(game: GameName, seed: int, players: tuple[Player, Player] = TWO_PEOPLE) -> Record:
    """A game between the two starter decks, not yet begun."""
    one, two = (deck.card_list() for deck in starters(game))
    return Record(game, Matchup.of(load_pool(game), one, two), players, seed)


class Autoplayer:
    """Plays both seats as `normal` would, among the moves that the prompt offers, and says yes to every caution."""

    def __init__(self, table: TableController) -> None:
        self._table = table
        self._record = table.session.record
        self._bot = NormalBot(self._record.game, self._record.matchup)

    def next_keys(self) -> list[str]:
        """The keys that take the next option, by Textual's names: the arrows that lead to it, and one to choose it."""
        prompt, cursor = self._table.prompts.top
        target = self._target(prompt)
        if cursor is None and (key := prompt.options[target].key):
            return [key]
        return [*arrows_to(prompt, cursor, target), "enter"]

    def _target(self, prompt: Prompt) -> int:
        awaiting = self._table.session.awaiting
        if awaiting is Awaiting.QUERY:
            return [option.key for option in prompt.options].index("y")
        move = self._best_move(prompt) if awaiting is Awaiting.ASKING else None
        return prompt.way_to(move, prompt.start) or 0

    def _best_move(self, prompt: Prompt) -> Move | None:
        game = self._record.replay().history[-1].game
        assert game.question is not None
        view = game.view(game.question.seat)
        usable = [option for option in prompt.options if not option.refusal]
        offered = [move for move in view.legal if any(option.reaches(move) for option in usable)]
        if len(offered) < 2:
            return next(iter(offered), None)
        return self._bot.choose(offered, lambda: view, Rng(self._record.thinking_seed))


def arrows_to(prompt: Prompt, cursor: int | None, target: int) -> list[str]:
    """The fewest arrow keys that bring the cursor to an option."""
    arrows = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}
    ways: dict[int | None, list[str]] = {cursor: []}
    reached = [cursor]
    for place in reached:
        for key, step in arrows.items():
            if (after := prompt.moved(place, *step)) not in ways:
                ways[after] = [*ways[place], key]
                reached.append(after)
    return ways[target]
