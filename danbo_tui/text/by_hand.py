"""Adjustments in words."""

from danbo_tui.core import events
from danbo_tui.core.moves import PLACES
from danbo_tui.core.steps import Step
from danbo_tui.text.game_text import Facts
from danbo_tui.text.musume.cards import place_name
from danbo_tui.text.translator import Translator


def zone_name(zone: str, say: Translator) -> str:
    """Any `FROM` or `TO` of a move by hand, as a noun."""
    place, _, part = zone.partition(".")
    if place not in PLACES:
        return say(say.first_known(f"by_hand.zone.{zone}", f"word.zone.{zone}"))
    return say(f"by_hand.zone.{part}", place=place_name(place, say)) if part else place_name(place, say)


def moment(stop: Step, say: Translator) -> str:
    """When in the turn a stop stands: `before the damage`."""
    return say(say.first_known(f"by_hand.when.{stop.rule}", "by_hand.when.played"))


def event_facts(event: events.ByHandEvent, say: Translator) -> Facts:
    if isinstance(event, events.Adjusted):
        return {}
    return {"from_zone": zone_name(event.from_zone, say), "to_zone": zone_name(event.to_zone, say)}
