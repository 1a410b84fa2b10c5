"""Events as sentences. Every event has a message named for its kind, in `messages/log.toml`."""

from collections.abc import Callable, Iterator

from danbo_tui.core.events import Event
from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import P1, Seat, other
from danbo_tui.core.view import View
from danbo_tui.text.musume import place_name, skills_text
from danbo_tui.text.names import Names

Facts = dict[str, object]

UNSPOKEN = ("turn_ended",)

# These name their source in their own way, or follow a line that has named it.
_UNSIGNED = ("function", "ability", "skill", "judge_round", "judged", "unmet", "no_target")


def log_line(names: Names, event: Event, view: View) -> str | None:
    if event.kind in UNSPOKEN:
        return None
    say, seat = names.say, P1 if event.seat is None else event.seat
    facts: Facts = {
        "player": names.players[seat],
        "opponent": names.players[other(seat)],
        "amount": event.amount,
        "cards": names.card_list(event.cards + event.secret),
        "working": names.sum(event.sum) if event.sum else event.amount,
        "source": names.card(event.source or ""),
    }
    if event.to in PLACES:
        facts |= _unit_facts(names, event, view, seat)
    if more := _MORE_FACTS.get(event.kind):
        facts |= more(names, event, view, seat)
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


def _moved(names: Names, event: Event, view: View, seat: Seat) -> Facts:
    return {"origin": names.say(f"word.zone.{event.word}"), "zone": names.say(f"word.zone.{event.to}")}


def _played(names: Names, event: Event, view: View, seat: Seat) -> Facts:
    return {"level": view.sides[seat].declared}


def _function(names: Names, event: Event, view: View, seat: Seat) -> Facts:
    return {"function": names.cards[event.source or ""].function.name}


def _battle(names: Names, event: Event, view: View, seat: Seat) -> Facts:
    return {"ap": view.sides[seat].ap.total, "other_ap": view.sides[other(seat)].ap.total}


def _gauged(names: Names, event: Event, view: View, seat: Seat) -> Facts:
    return {"size": len(getattr(view.sides[seat], event.to))}


def _unit_facts(names: Names, event: Event, view: View, seat: Seat) -> Facts:
    units = view.sides[seat].units
    unit = units[PLACES.index(event.to)]
    return {
        "unit": names.unit(view, seat, event.to),
        "name": names.card(unit.card),
        "main": names.card(units[0].card),
        "place": place_name(event.to, names.say),
        "hp": unit.hp_left,
        "energy": unit.energy_count,
    }


def _skill(names: Names, event: Event, view: View, seat: Seat) -> Facts:
    return {"main": names.unit(view, seat, "main"), "skill": names.skills(view, seat)[event.amount - 1].name}


def _judge_round(names: Names, event: Event, view: View, seat: Seat) -> Facts:
    own, opposing = (
        names.say(
            "card.aside", clause=names.card(card), aside=names.say(f"word.attribute.{names.cards[card].attribute}")
        )
        for card in event.cards
    )
    return {"own": own, "opposing": opposing}


def _guarded(names: Names, event: Event, view: View, seat: Seat) -> Facts:
    return {"skills": skills_text(view.sides[seat].units[PLACES.index(event.to)].lasting[-1].against, names.say)}


def _energy_moved(names: Names, event: Event, view: View, seat: Seat) -> Facts:
    return {"giver": names.unit(view, seat, event.word)}


def _wrecked(names: Names, event: Event, view: View, seat: Seat) -> Facts:
    # Its uniforms and then its energy are the newest cards in the discard pile.
    count = event.amount + len(event.cards)
    lost = view.sides[seat].discard[-count:] if count else ()
    return {"lost": names.say("log.discarded", cards=names.card_list(lost)) if lost else ""}


_MORE_FACTS: dict[str, Callable[[Names, Event, View, Seat], Facts]] = {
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
