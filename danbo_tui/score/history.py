"""The games that count for the score, and who played them. The home screen imports this, so it stays light."""

from collections import Counter
from typing import Literal, NamedTuple, Protocol

from danbo_tui.core.seats import SEAT_NAMES, Seat
from danbo_tui.core.words import BotLevel, GameName
from danbo_tui.storage.file_cache import Progress, unwatched
from danbo_tui.storage.merges import Merges, default_seat, load_merges, name_key
from danbo_tui.storage.results import SavedResult, SavedResults, read_results
from danbo_tui.text.players import bot_name, default_name
from danbo_tui.text.translator import Translator

Outcome = Literal["win", "loss", "draw"]


class Seated(Protocol):
    """A record's `Player`, or a save's."""

    @property
    def name(self) -> str: ...
    @property
    def bot(self) -> BotLevel | None: ...
    @property
    def rival(self) -> str | None: ...


class Identity(NamedTuple):
    kind: Literal["person", "bot", "rival"]
    key: str
    """A name's key, a level, or a rival's id."""


class CountedGame(NamedTuple):
    saved: SavedResult
    players: tuple[Identity, Identity]

    def outcome(self, seat: Seat) -> Outcome:
        if self.saved.winner == "draw":
            return "draw"
        return "win" if self.saved.winner == SEAT_NAMES[seat] else "loss"


class History:
    def __init__(self, saves: SavedResults, merges: Merges) -> None:
        self.saves = saves
        self.merges = merges
        self._games: list[CountedGame] = []
        self._spellings: dict[Identity, list[str]] = {}
        """Everybody's name in each of their games, finished or not. Whoever played last is last."""
        for saved in saves.results:
            if not saved.from_replay:
                self._add(saved)

    def _add(self, saved: SavedResult) -> None:
        one, two = map(self.identity, saved.players)
        for identity, player in ((two, saved.players[1]), (one, saved.players[0])):
            self._spellings[identity] = spellings = self._spellings.pop(identity, [])
            spellings.append(player.name)
        # After a merge, a game between the two names is nobody's win.
        if saved.winner and not saved.is_practice and one != two and "person" in (one.kind, two.kind):
            self._games.append(CountedGame(saved, (one, two)))

    def games(self, game: GameName | None = None) -> list[CountedGame]:
        """The earliest first."""
        return [each for each in self._games if game in (None, each.saved.game)]

    def identity(self, player: Seated) -> Identity:
        if player.bot:
            return Identity("rival", player.rival) if player.rival else Identity("bot", player.bot)
        return self.person(player.name)

    def person(self, name: str) -> Identity:
        return Identity("person", self.merges.key(name))

    def people(self) -> list[Identity]:
        """Everybody who has started a game, the most recent first."""
        return [identity for identity in reversed(self._spellings) if identity.kind == "person"]

    def name(self, identity: Identity, say: Translator) -> str:
        """Of somebody who has played. A person has the spelling that they have used most, or else last."""
        if identity.kind == "bot":
            return bot_name(identity.key, say)
        spellings = self._spellings[identity]
        if identity.kind == "rival":
            return spellings[-1]
        own = Counter(name for name in reversed(spellings) if name_key(name) == identity.key)
        name = own.most_common(1)[0][0] if own else self.merges.right_name(spellings[-1])
        seat = default_seat(name)
        return name if seat is None else default_name(seat, say)


def load_history(progress: Progress = unwatched) -> History:
    """Never fails. The first time, it reads every save: keep it off a screen's own thread."""
    return History(read_results(progress), load_merges())
