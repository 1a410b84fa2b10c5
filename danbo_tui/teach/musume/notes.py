"""The rules that bear on a Soukou Musume decision."""

from collections.abc import Iterator

from danbo_tui.core.game import Matchup
from danbo_tui.musume.cards import Command, MusumeCard
from danbo_tui.musume.legality import RULES
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.verbs import Judge
from danbo_tui.musume.view import MusumeView

SHORT_DECK = 6


def rules_at_stake(view: MusumeView, matchup: Matchup[MusumeCard]) -> Iterator[str]:
    assert view.question is not None
    yield view.question.rule
    if view.question.name != "main":
        return
    mine, kinds = view.sides[view.question.seat], {move.kind for move in view.legal}
    main = mine.units[MAIN]
    yield from (rule for kind, rule in RULES.items() if kind in kinds)
    if "skill" in kinds:
        yield from ("M10", "M11")
    if main.state != "normal":
        yield "M12"
    skills = [main.skills(matchup.cards)[int(move.args[0]) - 1] for move in view.legal if move.kind == "skill"]
    cards = [matchup.cards[move.args[0]] for move in view.legal if move.kind == "use"]
    effects = [effect for skill in skills for effect in (*skill.effects, *skill.after)]
    effects += [effect for card in cards if isinstance(card, Command) for effect in card.effects]
    if any(isinstance(effect, Judge) for effect in effects):
        yield "M14"
    if mine.deck_size <= SHORT_DECK or (main.damage and all(unit.state == "wrecked" for unit in mine.units[1:])):
        yield "M15"
