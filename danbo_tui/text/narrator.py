"""One game in words: its log, questions, choices, refusals, sums and result.

Each class of event has a message of its name in `messages/log.toml`, filled from its fields.
"""

from collections.abc import Iterable
from typing import assert_never

from pydantic.alias_generators import to_snake
from rich.cells import cell_len

from danbo_tui.core import events
from danbo_tui.core.costs import Branching
from danbo_tui.core.effects import Transfer
from danbo_tui.core.events import CardEvent, Event, SecretEvent
from danbo_tui.core.game import CardT
from danbo_tui.core.moves import NOTATION, Move, Refusal
from danbo_tui.core.options import index_of
from danbo_tui.core.seats import P1, other, seat_named
from danbo_tui.core.steps import Step
from danbo_tui.core.sums import Term
from danbo_tui.core.view import View
from danbo_tui.text import by_hand
from danbo_tui.text.game_text import Facts
from danbo_tui.text.games import TEXTS
from danbo_tui.text.names import Names
from danbo_tui.text.transfers import card_choice, cards_left

WIDEST_PROMPT = 78


class Narrator(Names[CardT]):
    """`Narrator(say, cards, players)`. It is given only events and views, so it can't tell more than they hold."""

    def event(self, event: Event, view: View) -> str | None:
        """The log's sentence, given the view just after the event. None if it isn't worth a line."""
        if isinstance(event, events.GameOver):
            return self.result(view)
        if isinstance(event, events.SharedEvent):
            own: Facts | None = _shared_facts(self, event)
        elif isinstance(event, events.ByHandEvent):
            own = by_hand.event_facts(event, self.say)
        else:
            own = TEXTS[view.game].event_facts(self, event, view)
        if own is None:
            return None
        say, seat, key = self.say, P1 if event.seat is None else event.seat, message_key(type(event))
        cards = event.cards if isinstance(event, CardEvent) else ()
        facts = vars(event) | {
            "player": self.players[seat],
            "opponent": self.players[other(seat)],
            "cards": self.card_list(cards),
            "source": self.card(event.source or ""),
        }
        secret = isinstance(event, SecretEvent) and cards
        variants = (secret and "secret", event.idle and "none", not cards and "bare", own.get("variant"))
        line = say(say.first_known(*(f"{key}.{variant}" for variant in variants if variant), key), **facts | own)
        # Some lines name their source in their own way, or follow a line that has named it.
        signed = event.source and not own.get("unsigned")
        return say("log.signed", source=facts["source"], line=line) if signed else line

    def question(self, view: View) -> str:
        """The prompt for the open question, as full as fits on one line. It starts with the player's name."""
        step = view.question
        if step is None:
            return ""
        say, player, left = self.say, self.players[step.seat], ""
        facts = {"player": player, "card": self._cause(step.card), "when": by_hand.moment(step, say)} | TEXTS[
            view.game
        ].question_facts(self, step, view)
        if isinstance(step.effect, Transfer):
            facts["what"], left = card_choice(step, step.effect, say), cards_left(step, step.effect, say)
        prompts = (say(f"question.{step.topic}{form}", **facts) + left for form in ("", ".brief"))
        fitting = (prompt for prompt in prompts if cell_len(prompt) <= WIDEST_PROMPT)
        return next(fitting, say("question.briefest", player=player) + left)

    def move(self, move: Move, view: View) -> str:
        """The label of an answer to the open question: any move that can be written, even one of the other game."""
        say, step = self.say, view.question or Step("")
        facts: Facts = {"variant": step.topic, "lbx": "LBX", "function": say("word.step.function")}
        if NOTATION[move.kind] == ("ID...",):
            facts |= {"cards": self.card_list(move.args), "variant": "" if move.args else "free"}
        for slot, argument in zip(NOTATION[move.kind], move.args, strict=False):
            if slot == "N":
                facts["count"] = int(argument)
            else:
                facts |= {"unit": argument} if slot == "PLACE" else {"card": self.card(argument)}
        if move.kind == "option" and (text := self._option(move, step)):
            facts |= {"variant": "worded", "text": text}
        facts |= TEXTS[view.game].move_facts(self, move, step, view)
        return say(say.first_known(f"move.{move.kind}.{facts['variant']}", f"move.{move.kind}"), **facts)

    def _option(self, move: Move, step: Step) -> str:
        """In the card's words. So for its opponent, it says who `you` is."""
        effect, index = step.effect, index_of(move)
        if not (isinstance(effect, Branching) and 0 <= index < len(effect.branches())):
            return ""
        text = TEXTS[effect.game].wording(self.say).answer(effect, index)
        return text if step.seat == step.user else self.say("cost.theirs", player=self.players[step.user], text=text)

    def move_among(self, move: Move, others: Iterable[Move], view: View) -> str:
        """A label that tells `move` from the others, even if their cards share a name."""
        label = self.move(move, view)
        namesakes = (other for other in others if other != move and self.move(other, view) == label)
        own = next((word for other in namesakes for word in move.args if word not in other.args), None)
        return self.say("move.namesake", move=label, card_id=own) if own in self.cards else label

    def refusal(self, refusal: Refusal) -> str:
        """The reason, then the rule's number in brackets."""
        ruled = any((refusal.rule, refusal.reason) in text.rulings for text in TEXTS.values())
        key = "refusal.ruled" if ruled else "refusal.cited"
        return self.say(key, reason=self.reason(refusal), rule=refusal.rule)

    def reason(self, refusal: Refusal) -> str:
        """Why a move can't be made, without the rule's number."""
        facts = self._card_facts(refusal.card, self._cause(refusal.card))
        if zone := refusal.zone:
            facts["zone"] = self.say(self.say.first_known(f"cost.stock.{zone}", f"word.zone.{zone}"))
        return self.say(f"refusal.{refusal.reason}", need=refusal.need, have=refusal.have, **facts)

    def term(self, term: Term) -> str:
        """The label of one line of a sum."""
        return self.say(f"sum.{term.label}", **self._card_facts(term.card, self._cause(term.card)))

    def result(self, view: View) -> str:
        """Who won and why."""
        if view.winner is None:
            return self.say("ending.unfinished")
        if view.winner == "draw":
            return self.say(f"ending.draw.{view.ending}")
        winner = seat_named(view.winner)
        key = self.say.first_known(f"ending.{view.ending}.{view.game}", f"ending.{view.ending}")
        return self.say(key, winner=self.players[winner], loser=self.players[other(winner)])

    def _cause(self, card_id: str | None) -> str:
        return self.card(card_id) if card_id else self.say("sum.some_card")

    def _card_facts(self, card_id: str | None, name: str) -> Facts:
        card = self.cards.get(card_id or "")
        return {"card": name, "function": name} | (TEXTS[card.game].card_facts(card, self.say) if card else {})


def message_key(kind: type[Event]) -> str:
    return f"log.{to_snake(kind.__name__)}"


def _shared_facts(names: Names, event: events.SharedEvent) -> Facts:
    if isinstance(event, events.PileEvent):
        return _pile_facts(names, event)
    match event:
        case events.FirstPlayerChosen():
            return {"variant": event.tossed and "toss"}
        case events.TurnStarted():
            return {"variant": event.rule}
        case events.DamageChanged():
            return {"variant": event.turn}
        case events.Passed():
            return {"variant": event.step}
        case events.CostDecided():
            return {"variant": "paid" if event.paid else "unable" if event.forced else "declined"}
        case events.OptionChosen():
            return {}
        case events.ConditionUnmet():
            return {"unsigned": True}
        case events.Dealt() | events.Drew() | events.HandFull() | events.GameOver():
            return {}
    assert_never(event)


def _pile_facts(names: Names, event: events.PileEvent) -> Facts:
    match event:
        case events.CardMoved():
            several = {"variant": "several", "count": len(event.cards)} if len(event.cards) > 1 else {}
            return _route_facts(names, event) | several
        case events.MovedFaceDown():
            route = _route_facts(names, event)
            what = names.card_list(event.cards) or names.say("card.count.cards", count=event.count)
            to = names.say(f"log.moved_face_down.goes.{route['variant']}", owner=names.players[event.owner])
            return route | {"what": what, "to": to}
        case events.LookedAtDeck():
            return {"owner": names.players[event.owner], "cards": _in_order(names, event.cards)}
        case events.TopRevealed():
            return {"cards": _in_order(names, event.cards)}
        case events.ChoiceEnded():
            return {"variant": event.stage}
        case events.PickedAtRandom() | events.PickedToAttach() | events.PutBack():
            return {}
        case events.LookedAtHand() | events.HandRevealed() | events.Shuffled():
            return {}
    assert_never(event)


def _route_facts(names: Names, event: events.CardMoved | events.MovedFaceDown) -> Facts:
    from_zone, to_zone = (names.say(f"word.zone.{zone}") for zone in (event.from_zone, event.to_zone))
    to = event.to_zone if event.where == "bottom" else event.where
    return {"variant": f"to_{to}", "from_zone": from_zone, "to_zone": to_zone}


def _in_order(names: Names, cards: Iterable[str]) -> str:
    return names.say("word.comma").join(map(names.card, cards))
