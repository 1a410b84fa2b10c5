"""The habits of the Soukou Musume rivals. Each is a `Habit`."""

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import PLACES, Move
from danbo_tui.core.seats import other
from danbo_tui.musume.cards import MusumeCard, unit_card
from danbo_tui.musume.effects import verbs_in
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.view import MusumeView
from danbo_tui.tournament.style import of_kind, other_than


def dresses_the_star(view: MusumeView, matchup: Matchup[MusumeCard]) -> list[Move]:
    """Every uniform goes on the main unit, as soon as it can."""
    return [move for move in of_kind(view, "equip") if _is_for_main(move)][:1] or other_than(view, "equip")


def tries_its_luck(view: MusumeView, matchup: Matchup[MusumeCard]) -> list[Move]:
    """Uses every command that makes a judgement."""
    return _commands_that("judge", view, matchup)[:1]


def chases_the_advantage(view: MusumeView, matchup: Matchup[MusumeCard]) -> list[Move]:
    """Retreats whenever that brings forward a unit with the advantage, for one without it."""
    seat, cards = view.viewer, matchup.cards
    assert seat is not None

    def has_advantage(place: int) -> bool:
        target = unit_card(cards, view.sides[other(seat)].units[MAIN].card)
        return unit_card(cards, view.sides[seat].units[place].card).has_advantage_over(target)

    better = [move for move in of_kind(view, "retreat") if has_advantage(PLACES.index(move.args[0]))]
    return better[:1] if better and not has_advantage(MAIN) else []


def charges_only_the_main(view: MusumeView, matchup: Matchup[MusumeCard]) -> list[Move]:
    return [move for move in view.legal if move.kind != "charge" or _is_for_main(move)]


def deploys_everyone(view: MusumeView, matchup: Matchup[MusumeCard]) -> list[Move]:
    """Fills the reserve with whichever units come first."""
    return of_kind(view, "deploy")[:1]


def never_retreats(view: MusumeView, matchup: Matchup[MusumeCard]) -> list[Move]:
    return other_than(view, "retreat")


def dents_at_once(view: MusumeView, matchup: Matchup[MusumeCard]) -> list[Move]:
    """Uses every command that inflicts a damage state, until the opposing main unit is medium."""
    assert view.viewer is not None
    dents = _commands_that("inflict", view, matchup)
    return dents[:1] if dents and view.sides[other(view.viewer)].units[MAIN].state != "medium" else []


def aims_at_the_weakest(view: MusumeView, matchup: Matchup[MusumeCard]) -> list[Move]:
    """Where it may pick an opposing unit, it picks the one with the least HP left."""
    asked = view.question
    assert asked is not None
    aims = [move for move in of_kind(view, "choose") if move.args[0] in PLACES]
    if not aims or asked.owner() == view.viewer:
        return []
    units = view.sides[asked.owner()].units
    return [min(aims, key=lambda move: units[PLACES.index(move.args[0])].hp_left)]


def _is_for_main(move: Move) -> bool:
    return move.args[1] == PLACES[MAIN]


def _commands_that(verb: str, view: MusumeView, matchup: Matchup[MusumeCard]) -> list[Move]:
    return [move for move in of_kind(view, "use") if verb in verbs_in(matchup.cards[move.args[0]])]
