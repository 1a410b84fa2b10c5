"""Events as sentences. Each class of event has a message of its name in `messages/log.toml`, filled from its fields."""

from typing import assert_never

from pydantic.alias_generators import to_snake

from danbo_tui.core import events
from danbo_tui.core.events import CardEvent, Event, SecretEvent
from danbo_tui.core.seats import P1, other, seat_named
from danbo_tui.core.view import View
from danbo_tui.text.game_text import Facts
from danbo_tui.text.games import TEXTS
from danbo_tui.text.names import Names


def message_key(kind: type[Event]) -> str:
    return f"log.{to_snake(kind.__name__)}"


def log_line(names: Names, event: Event, view: View) -> str | None:
    if isinstance(event, events.GameOver):
        return result_line(names, view)
    if isinstance(event, events.SharedEvent):
        own: Facts | None = _shared_facts(names, event)
    else:
        own = TEXTS[view.game].event_facts(names, event, view)
    if own is None:
        return None
    say, seat, key = names.say, P1 if event.seat is None else event.seat, message_key(type(event))
    cards = event.cards if isinstance(event, CardEvent) else ()
    facts = vars(event) | {
        "player": names.players[seat],
        "opponent": names.players[other(seat)],
        "cards": names.card_list(cards),
        "source": names.card(event.source or ""),
    }
    secret = isinstance(event, SecretEvent) and cards
    variants = (secret and "secret", event.idle and "none", not cards and "bare", own.get("variant"))
    line = say(say.first_known(*(f"{key}.{variant}" for variant in variants if variant), key), **facts | own)
    # Some lines name their source in their own way, or follow a line that has named it.
    signed = event.source and not own.get("unsigned")
    return say("log.signed", source=facts["source"], line=line) if signed else line


def result_line(names: Names, view: View) -> str:
    if view.winner is None:
        return names.say("ending.unfinished")
    if view.winner == "draw":
        return names.say(f"ending.draw.{view.ending}")
    winner = seat_named(view.winner)
    key = names.say.first_known(f"ending.{view.ending}.{view.game}", f"ending.{view.ending}")
    return names.say(key, winner=names.players[winner], loser=names.players[other(winner)])


def _shared_facts(names: Names, event: events.SharedEvent) -> Facts:
    match event:
        case events.FirstPlayerChosen():
            return {"variant": event.tossed and "toss"}
        case events.TurnStarted():
            return {"variant": event.rule}
        case events.DamageChanged():
            return {"variant": event.turn}
        case events.Passed():
            return {"variant": event.step}
        case events.CardMoved():
            from_zone, to_zone = (names.say(f"word.zone.{zone}") for zone in (event.from_zone, event.to_zone))
            return {"variant": f"to_{event.to_zone}", "from_zone": from_zone, "to_zone": to_zone}
        case events.ConditionUnmet():
            return {"unsigned": True}
        case events.Dealt() | events.Drew() | events.ChoiceEnded() | events.Shuffled() | events.GameOver():
            return {}
    assert_never(event)
