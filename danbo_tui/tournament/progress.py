"""How far each player has got, `tournament.json`."""

from typing import Any, Literal, NamedTuple

from danbo_tui.core.seats import P1
from danbo_tui.core.words import GameName
from danbo_tui.storage.json_store import JsonStore, Trouble
from danbo_tui.storage.merges import Merges, load_merges
from danbo_tui.text.players import default_name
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


def player_key(name: str, merges: Merges | None = None) -> str:
    """Names with the same key are one player, as in the score. For many names, read `merges` once."""
    return (merges or load_merges()).key(name or default_name(P1, Translator("en")))


def load_ladder_progress(game: GameName, player: str) -> LadderProgress:
    """Never fails: a file that can't be used counts as a fresh start.

    Of several stored names that are this player's, all the wins count, and the choices of the last.
    """
    (stored, trouble), merges = _read(), load_merges()
    progress, key = LadderProgress(game, trouble=trouble), player_key(player, merges)
    for name, games in stored["players"].items():
        if game in games and player_key(name, merges) == key:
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
        version, players = stored.get("format"), stored.setdefault("players", {})
        if type(version) is int and version > FORMAT:
            trouble = Trouble(STORE, "newer", version)
        elif type(version) is not int or not isinstance(players, dict):
            trouble = Trouble(STORE, "bad_value", "format" if type(version) is not int else "players")
        else:
            wrong = _drop_wrong_entries(players)
            return stored, Trouble(STORE, "bad_value", ", ".join(wrong)) if wrong else None
    return {"format": FORMAT, "players": {}}, trouble


def _drop_wrong_entries(players: dict[str, Any]) -> list[str]:
    """Gives their paths. One player's damaged entry costs nobody else their wins."""
    wrong = []
    for name, games in list(players.items()):
        if not isinstance(games, dict):
            wrong.append(f"players.{name}")
            del players[name]
            continue
        for game in LADDERS:
            if not _is_sound(games.get(game, {})):
                wrong.append(f"players.{name}.{game}")
                del games[game]
    return wrong


def _is_sound(entry: object) -> bool:
    return (
        isinstance(entry, dict)
        and isinstance(beaten := entry.get("beaten", []), list)
        and all(isinstance(each, str) for each in (*beaten, entry.get("deck", "")))
        and isinstance(entry.get("coach", False), bool)
    )
