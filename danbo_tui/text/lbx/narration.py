"""What the narrator needs to tell of an LBX game."""

from typing import assert_never

from danbo_tui.core.events import Event
from danbo_tui.core.moves import Move
from danbo_tui.core.seats import P1, other
from danbo_tui.core.steps import Step
from danbo_tui.lbx import events, verbs
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.lbx.view import LbxView, SideView
from danbo_tui.text.game_text import Facts, GameText
from danbo_tui.text.lbx import cards
from danbo_tui.text.names import Names
from danbo_tui.text.translator import Translator


class LbxText(GameText[LbxCard, SideView]):
    wording = cards.LbxWording
    rulings = frozenset({("L6", "level_too_low"), ("L10", "ability_used"), ("L10", "ability_level")})
    traits = staticmethod(cards.traits)
    passages = staticmethod(cards.passages)

    def card_facts(self, card: LbxCard, say: Translator) -> Facts:
        if card.kind == "support":
            return {"demand": cards.machines_text(card, say)} if card.only else {}
        return {"demand": cards.cost_text(card, say), "function": card.function.name} if card.function else {}

    def event_facts(self, names: Names[LbxCard], event: Event, view: LbxView) -> Facts | None:
        assert isinstance(event, events.TurnEvent | verbs.VerbEvent)
        match event:
            case events.TurnEnded():
                return None
            case events.FunctionUsed():
                return self.card_facts(names.cards[event.lbx], names.say) | {"unsigned": True}
            case events.AbilityUsed():
                return {"unsigned": True}
            case events.ActionTaken():
                return {"variant": "hit" if event.hit else "miss"}
            case events.BattleDecided():
                winner = P1 if event.seat is None else event.seat
                ap, other_ap = (view.sides[seat].ap.total for seat in (winner, other(winner)))
                return {"variant": event.how, "ap": ap, "other_ap": other_ap}
            case events.DeckDamaged():
                return {"damage": event.damage.total}
            case events.GaugeFilled():
                return {"variant": event.gauge}
            case verbs.ApChanged():
                return {"variant": event.turn}
            case verbs.Sealed():
                return {"variant": event.what}
            case verbs.LbxRedirected():
                zone = names.say(f"word.zone.{event.to}")
                return {"lbx": names.card(event.lbx or ""), "zone": zone}
            case verbs.Milled():
                return {"count": len(event.cards)}
            case events.NoDraw() | events.EmptyHand() | events.Played() | events.SupportUsed() | events.Cleared():
                return {}
            case verbs.ActionEnsured():
                return {}
        assert_never(event)

    def question_facts(self, names: Names[LbxCard], step: Step, view: LbxView) -> Facts:
        battle = view.sides[step.seat].battle
        facts: Facts = {"lbx": names.card(battle or "LBX"), "function": names.say("word.step.function")}
        return facts | self.card_facts(names.cards[battle], names.say) if battle else facts

    def move_facts(self, names: Names[LbxCard], move: Move, step: Step, view: LbxView) -> Facts:
        return self.question_facts(names, step, view)
