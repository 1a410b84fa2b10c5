"""The sixteen rivals. Their words are in `messages/rival.toml`, and their portraits in `ui/art/data/rivals.toml`."""

from functools import cache
from typing import Literal, NamedTuple

from danbo_tui.core.words import BotLevel, GameName
from danbo_tui.formats.decks.decks import DeckList, shipped_decks
from danbo_tui.text.translator import Translator
from danbo_tui.tournament import lbx_habits as lbx
from danbo_tui.tournament import musume_habits as musume
from danbo_tui.tournament.style import Style

Line = Literal["name", "style", "greeting", "won", "lost", "topic", "idea"]
"""`won` and `lost` are what the rival says when it has. `topic` is its idea in a few words."""


class Rival(NamedTuple):
    game: GameName
    id: str
    """Saves and `tournament.json` hold it, so it never changes."""
    deck_name: str
    """The English name of a shipped deck."""
    level: BotLevel
    style: Style
    rule: str
    """The rule behind the idea that it teaches."""

    @property
    def number(self) -> int:
        return LADDERS[self.game].index(self) + 1

    @property
    def following(self) -> "Rival | None":
        return next(iter(LADDERS[self.game][self.number :]), None)

    def deck(self) -> DeckList:
        return _decks_by_name(self.game)[self.deck_name]

    def text(self, line: Line, say: Translator) -> str:
        return say(f"rival.{self.id}.{line}")


# After a change here, run `python -m benchmarks.tournament`: each rival must be harder than the one before.
LADDERS: dict[GameName, tuple[Rival, ...]] = {
    "lbx": (
        Rival("lbx", "pip", "Achilles", "easy", Style(lbx.fires_only_when_losing), "L10"),
        Rival("lbx", "dot", "Kunoichi", "easy", Style(lbx.always_gambles), "L9"),
        Rival("lbx", "turnip", "Hakai-O", "easy", Style(lbx.loses_to_level_up), "L6"),
        Rival("lbx", "fizz", "Alley Trio", "normal", Style(lbx.fires_at_once, slips=65), "L8"),
        Rival("lbx", "acorn", "Emperor", "normal", Style(lbx.saves_for_the_big_one), "L7"),
        Rival("lbx", "zoom", "Blue Wings", "normal", Style(lbx.opens_with_the_strongest, slips=16), "L11"),
        Rival("lbx", "yawn", "Slow Burn", "normal", Style(lbx.never_acts_when_ahead), "L13"),
        Rival("lbx", "abacus", "Crossfire", "hard", Style(lbx.sends_just_enough), "L5"),
    ),
    "musume": (
        Rival("musume", "muffin", "Iron Hammer", "easy", Style(musume.charges_only_the_main), "M6"),
        Rival("musume", "ribbons", "Dress Parade", "normal", Style(musume.dresses_the_star, slips=70), "M8"),
        Rival("musume", "whiskers", "Lucky Joker", "normal", Style(musume.tries_its_luck, slips=8), "M14"),
        Rival("musume", "fern", "Bright Lance", "normal", Style(musume.chases_the_advantage, slips=18), "M11"),
        Rival("musume", "bustle", "Full House", "normal", Style(musume.deploys_everyone, slips=30), "M5"),
        Rival("musume", "chili", "Wildfire", "normal", Style(musume.never_retreats), "M9"),
        Rival("musume", "wobble", "Iron Hammer", "hard", Style(musume.dents_at_once, slips=5), "M12"),
        Rival("musume", "hoot", "Long Shot", "hard", Style(musume.aims_at_the_weakest), "M13"),
    ),
}


@cache
def _decks_by_name(game: GameName) -> dict[str, DeckList]:
    return {deck.name.en: deck for deck in shipped_decks(game)}


def rival_called(game: GameName, rival_id: str | None) -> Rival | None:
    return next((rival for rival in LADDERS[game] if rival.id == rival_id), None)
