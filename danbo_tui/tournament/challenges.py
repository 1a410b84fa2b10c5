"""A challenge is a game against a rival: an ordinary record, whose bot has the rival's id."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEAT_NAMES, SEATS, Seat, other
from danbo_tui.core.view import View
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.formats.problems import BadFile
from danbo_tui.hotseat.next_game import NextGame
from danbo_tui.hotseat.record import Options, Player, Record, fresh_seed
from danbo_tui.storage.json_store import Trouble
from danbo_tui.storage.save_index import find_saves
from danbo_tui.storage.saves import read_save, read_summary
from danbo_tui.text.translator import Translator
from danbo_tui.tournament.progress import LadderProgress, mark_beaten, player_key, remember_choices
from danbo_tui.tournament.rivals import Rival, rival_called
from danbo_tui.tournament.style import BotTask

LATEST_SAVES = 60
"""How many unfinished games are looked through for one against a rival."""


class Challenge(NamedTuple):
    rival: Rival
    seat: Seat
    """The challenger's."""
    challenger: Player

    def is_won(self, record: Record) -> bool:
        return record.winner == SEAT_NAMES[self.seat]


def challenge_in(game: GameName, players: tuple[Player, Player]) -> Challenge | None:
    """None unless a person faces a rival that this danbo knows."""
    for seat in SEATS:
        opponent = players[other(seat)]
        if (rival := rival_called(game, opponent.rival)) and opponent.bot and not players[seat].bot:
            return Challenge(rival, seat, players[seat])
    return None


def new_challenge(rival: Rival, player: str, deck: DeckList, coach: bool, say: Translator) -> Record:
    """Also remembers the deck and the coach for next time."""
    remember_choices(rival.game, player, _file_name(deck), coach)
    challenger = Player(player, deck.name.in_language(say.language))
    matchup = matchup_of(load_pool(rival.game), deck, rival.deck())
    return Record(rival.game, matchup, (challenger, _seated(rival, say)), fresh_seed(), options=Options(coach=coach))


def challenge_after(record: Record, challenge: Challenge, rival: Rival, say: Translator) -> Record:
    """Another game with the cards that the challenger has just played, whatever has become of their file."""
    matchup = matchup_of(load_pool(rival.game), NextGame(record).decks[challenge.seat], rival.deck())
    players = challenge.challenger, _seated(rival, say)
    return Record(rival.game, matchup, players, fresh_seed(), options=Options(coach=record.options.coach))


def _seated(rival: Rival, say: Translator) -> Player:
    return Player(rival.text("name", say), rival.deck().name.in_language(say.language), rival.level, rival.id)


def remembered_deck(progress: LadderProgress, decks: Sequence[DeckList]) -> DeckList:
    """The deck that the player last brought, if it is still there and legal, or else the first."""
    return next((deck for deck in decks if _file_name(deck) == progress.deck and not deck.problems), decks[0])


def _file_name(deck: DeckList) -> str:
    return deck.path.name if deck.path else ""


def bot_task(record: Record, view: View) -> BotTask:
    """What to ask of a bot, given its view. Any bot but a known rival simply plays at its level."""
    assert view.viewer is not None
    player = record.players[view.viewer]
    level, seed = player.bot or "normal", record.thinking_seed
    rival = rival_called(record.game, player.rival)
    return rival.style.task(level, view, record.matchup, Rng(seed)) if rival else BotTask(level, view, seed)


def note_victory(record: Record) -> Trouble | None:
    """Counts a game that has been won against a rival, unless it was played on from a replay. Safe to repeat."""
    challenge = challenge_in(record.game, record.players)
    if challenge and challenge.is_won(record) and not record.from_replay:
        return mark_beaten(challenge.rival, challenge.challenger.name)
    return None


def games_under_way(game: GameName, player: str) -> dict[str, Path]:
    """The player's latest unfinished save against each rival, by the rival's id."""
    found: dict[str, Path] = {}
    for _, path in islice(find_saves(finished=False), LATEST_SAVES):
        with suppress(BadFile):
            summary = read_summary(path)
            challenge = challenge_in(game, summary.players) if summary.game == game else None
            if not challenge or challenge.rival.id in found:
                continue
            if player_key(challenge.challenger.name) == player_key(player) and not read_save(path).from_replay:
                found[challenge.rival.id] = path
    return found
