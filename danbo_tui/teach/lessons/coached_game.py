"""The game that each course ends in: a real one, against `easy`, with the rules' notes and hints."""

from danbo_tui.core.game import Matchup
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.hotseat.record import Options, Player, Record, fresh_seed
from danbo_tui.storage.progress import mark_finished
from danbo_tui.text.translator import Translator


def coached_game_id(game: GameName) -> str:
    return f"{game}/coached-game"


def coached_game(game: GameName, learner: str, say: Translator) -> Record:
    mine, theirs = starters(game)
    players = (
        Player(learner, mine.name.in_language(say.language)),
        Player(say("setup.bot_name", level=say("word.bot.easy")), theirs.name.in_language(say.language), "easy"),
    )
    matchup = Matchup.of(load_pool(game), mine.card_list(), theirs.card_list())
    return Record(game, matchup, players, fresh_seed(), options=Options(open_hands=True, teaching=True))


def note_finished_game(record: Record) -> None:
    """A coached game is saved like any other and may end on another day, so it is known by its options."""
    if record.options.teaching and any(player.bot for player in record.players):
        mark_finished("lessons", coached_game_id(record.game))
