"""Events as sentences. Every event has a message named for its kind, in `messages/log.toml`."""

from collections.abc import Callable, Iterator
from typing import Any

from danbo_tui.core.events import Event
from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import P1, Seat, other
from danbo_tui.core.view import View
from danbo_tui.text.cast import Cast
from danbo_tui.text.musume import place_name, skills_text

Facts = dict[str, object]

UNSPOKEN = ("turn_ended",)

# These name their source in their own way, or follow a line that has named it.
_UNSIGNED = ("function", "ability", "skill", "judge_round", "judged", "unmet", "no_target")


def log_line(cast: Cast, event: Event, view: View[Any]) -> str | None:
    if event.kind in UNSPOKEN:
        return None
    say, seat = cast.say, P1 if event.seat is None else event.seat
    facts: Facts = {
        "player": cast.names[seat],
        "opponent": cast.names[other(seat)],
        "amount": event.amount,
        "cards": cast.card_list(event.cards + event.secret),
        "working": cast.sum(event.sum) if event.sum else event.amount,
        "source": cast.card(event.source or ""),
    }
    if event.to in PLACES:
        facts |= _unit_facts(cast, event, view, seat)
    if more := _MORE_FACTS.get(event.kind):
        facts |= more(cast, event, view, seat)
    line = say(say.first_known(*_keys(event)), **facts)
    if event.source and event.kind not in _UNSIGNED:
        return say("log.signed", source=facts["source"], line=line)
    return line


def _keys(event: Event) -> Iterator[str]:
    """The messages that could tell of an event, the most particular first."""
    variants = (
        "secret" if event.secret else "",
        "none" if not event.amount else "",
        "bare" if not event.cards else "",
        event.word,
        f"to_{event.to}",
        event.rule,
    )
    yield from (f"log.{event.kind}.{variant}" for variant in variants if variant)
    yield f"log.{event.kind}"


def _moved(cast: Cast, event: Event, view: View[Any], seat: Seat) -> Facts:
    return {"origin": cast.say(f"word.zone.{event.word}"), "zone": cast.say(f"word.zone.{event.to}")}


def _played(cast: Cast, event: Event, view: View[Any], seat: Seat) -> Facts:
    return {"level": view.sides[seat].declared}


def _function(cast: Cast, event: Event, view: View[Any], seat: Seat) -> Facts:
    return {"function": cast.cards[event.source or ""].function.name}


def _battle(cast: Cast, event: Event, view: View[Any], seat: Seat) -> Facts:
    return {"ap": view.sides[seat].ap.total, "other_ap": view.sides[other(seat)].ap.total}


def _gauged(cast: Cast, event: Event, view: View[Any], seat: Seat) -> Facts:
    return {"size": len(getattr(view.sides[seat], event.to))}


def _unit_facts(cast: Cast, event: Event, view: View[Any], seat: Seat) -> Facts:
    units = view.sides[seat].units
    unit = units[PLACES.index(event.to)]
    return {
        "unit": cast.unit(view, seat, event.to),
        "name": cast.card(unit.card),
        "main": cast.card(units[0].card),
        "place": place_name(event.to, cast.say),
        "hp": unit.hp_left,
        "energy": unit.energy_count,
    }


def _skill(cast: Cast, event: Event, view: View[Any], seat: Seat) -> Facts:
    return {"main": cast.unit(view, seat, "main"), "skill": cast.skills(view, seat)[event.amount - 1].name}


def _judge_round(cast: Cast, event: Event, view: View[Any], seat: Seat) -> Facts:
    own, opposing = (
        cast.say("card.aside", clause=cast.card(card), aside=cast.say(f"word.attribute.{cast.cards[card].attribute}"))
        for card in event.cards
    )
    return {"own": own, "opposing": opposing}


def _guarded(cast: Cast, event: Event, view: View[Any], seat: Seat) -> Facts:
    return {"skills": skills_text(view.sides[seat].units[PLACES.index(event.to)].lasting[-1].against, cast.say)}


def _energy_moved(cast: Cast, event: Event, view: View[Any], seat: Seat) -> Facts:
    return {"giver": cast.unit(view, seat, event.word)}


def _wrecked(cast: Cast, event: Event, view: View[Any], seat: Seat) -> Facts:
    # Its uniforms and then its energy are the newest cards in the discard pile.
    count = event.amount + len(event.cards)
    lost = view.sides[seat].discard[-count:] if count else ()
    return {"lost": cast.say("log.discarded", cards=cast.card_list(lost)) if lost else ""}


_MORE_FACTS: dict[str, Callable[[Cast, Event, View[Any], Seat], Facts]] = {
    "moved": _moved,
    "played": _played,
    "function": _function,
    "battle": _battle,
    "gauged": _gauged,
    "skill": _skill,
    "judge_round": _judge_round,
    "guarded": _guarded,
    "energy_moved": _energy_moved,
    "wrecked": _wrecked,
}
