"""How far each player has got, `tournament.json`."""

from typing import Any, Literal, NamedTuple

from danbo_tui.core.seats import P1
from danbo_tui.core.words import GameName
from danbo_tui.storage.json_store import JsonStore, Trouble
from danbo_tui.storage.merges import default_name, load_merges
from danbo_tui.text.translator import Translator
from danbo_tui.tournament.rivals import LADDERS, Rival

FORMAT = 1
STORE = JsonStore("tournament.json", "tournament.file", largest=1_000_000)


class LadderProgress(NamedTuple):
    """One player in one game's tournament."""

    game: GameName
    beaten: frozenset[str] = frozenset()
    deck: str = ""
    """The file name of the deck that they last brought."""
    coach: bool = False
    trouble: Trouble | None = None

    @property
    def next_rival(self) -> Rival | None:
        """None for a champion."""
        return next((rival for rival in LADDERS[self.game] if rival.id not in self.beaten), None)

    def status(self, rival: Rival) -> Literal["beaten", "next", "ahead"]:
        if rival.id in self.beaten:
            return "beaten"
        return "next" if rival == self.next_rival else "ahead"


def player_key(name: str) -> str:
    """Names with the same key are one player, as in the score."""
    return load_merges().key(name or default_name(P1, Translator("en")))


def load_ladder_progress(game: GameName, player: str) -> LadderProgress:
    """Never fails: a file that can't be used counts as a fresh start.

    Of several stored names that are this player's, all the wins count, and the choices of the last.
    """
    stored, trouble = _read()
    progress, key = LadderProgress(game, trouble=trouble), player_key(player)
    for name, games in stored["players"].items():
        if game in games and player_key(name) == key:
            entry = games[game]
            progress = progress._replace(
                beaten=progress.beaten.union(entry.get("beaten", ())),
                deck=entry.get("deck", progress.deck),
                coach=entry.get("coach", progress.coach),
            )
    return progress


def mark_beaten(rival: Rival, player: str) -> Trouble | None:
    if rival.id in load_ladder_progress(rival.game, player).beaten:
        return None
    stored, trouble = _read()
    _entry(stored, rival.game, player).setdefault("beaten", []).append(rival.id)
    return STORE.write(stored, trouble)


def remember_choices(game: GameName, player: str, deck: str, coach: bool) -> Trouble | None:
    stored, trouble = _read()
    _entry(stored, game, player).update(deck=deck, coach=coach)
    return STORE.write(stored, trouble)


def _entry(stored: dict[str, Any], game: GameName, player: str) -> dict[str, Any]:
    """The part of the file to change. The name moves to the end, where its choices count."""
    games = stored["players"][player] = stored["players"].pop(player, {})
    entry: dict[str, Any] = games.setdefault(game, {})
    return entry


def _read() -> tuple[dict[str, Any], Trouble | None]:
    """The whole file, so that unknown keys, and what another running copy has stored, survive a change."""
    stored, trouble = STORE.read()
    if stored is not None:
        version = stored.get("format")
        if type(version) is int and version > FORMAT:
            trouble = Trouble(STORE, "newer", version)
        elif wrong := ("format" if type(version) is not int else _wrong_key(stored.setdefault("players", {}))):
            trouble = Trouble(STORE, "bad_value", wrong)
        else:
            return stored, None
    return {"format": FORMAT, "players": {}}, trouble


def _wrong_key(players: object) -> str | None:
    """The path of the first value that is of the wrong kind."""
    if not isinstance(players, dict):
        return "players"
    for name, games in players.items():
        if not isinstance(games, dict):
            return f"players.{name}"
        for game in LADDERS:
            if not _is_sound(games.get(game, {})):
                return f"players.{name}.{game}"
    return None


def _is_sound(entry: object) -> bool:
    return (
        isinstance(entry, dict)
        and isinstance(beaten := entry.get("beaten", []), list)
        and all(isinstance(each, str) for each in (*beaten, entry.get("deck", "")))
        and isinstance(entry.get("coach", False), bool)
    )
