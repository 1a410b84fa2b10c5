"""What this turn's battle is worth to one player, given what may still happen in it."""

from collections.abc import Sequence
from math import tanh

from danbo_tui.bots.lbx.outlook import VICTORY, Battle, Outlook, Prospect, life_lead
from danbo_tui.bots.lbx.plan import Answers, DeckPlan, chance_to_hold
from danbo_tui.bots.lbx.worth import after, suppose
from danbo_tui.core.costs import paid_for
from danbo_tui.core.effects import Effect
from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat
from danbo_tui.lbx.cards import Lbx
from danbo_tui.lbx.legality import ability_of, can_use_function, usable_assists, why_no_ability, why_no_support
from danbo_tui.lbx.passive import battle_triggers
from danbo_tui.lbx.state import BASE_DAMAGE, NO_LBX_DAMAGE, LbxGame


class BattleEvaluator(Outlook):
    """Rates battles for one seat."""

    __slots__ = ("_answers", "_edge", "_spread", "_tie", "fights", "is_opposed")

    def __init__(self, game: LbxGame, seat: Seat, plans: Sequence[DeckPlan], step: float) -> None:
        super().__init__(game, seat, plans, step)
        self.fights = self._will_fight(seat)
        self.is_opposed = self._will_fight(1 - seat)
        self._answers = None if game.phase in ("attack", "function") else self._answers_left()
        self._tie, self._edge = (0.5, 0.3 * step) if seat == game.first else (-0.5, -0.3 * step)
        self._spread = step * (1.1 if game.sides[1 - seat].battle else 2.2)

    def _will_fight(self, seat: Seat) -> bool:
        side = self.game.sides[seat]
        return side.battle is not None or (bool(side.hand) and self.is_to_come(seat, "attack"))

    def _answers_left(self) -> Answers:
        rival = 1 - self.seat
        side, acts, attribute = self.game.sides[rival], False, None
        if side.battle and len(side.deck) > 1 and "action" not in side.sealed and self.is_to_come(rival, "action"):
            acts, attribute = True, None if side.every_attribute else side.battle.attribute
        supports = not why_no_support(side) and self.is_to_come(rival, "support")
        return Answers(acts, attribute, len(side.hand) if supports else 0, len(side.level))

    def battle(self) -> Battle:
        """The battle as it stands, with the Attack Function and the ability that the opponent has in store."""
        battle = self.prospect(0), self.prospect(1)
        rival = 1 - self.seat
        side = self.game.sides[rival]
        if lbx := side.battle:
            self.count_triggers(battle, rival)
            if lbx.function and self.is_to_come(rival, "function") and can_use_function(self.game, side):
                self.suppose_function(battle, rival, lbx)
            if (
                lbx.ability
                and self.is_to_come(rival, "support")
                and not why_no_ability(self.game, rival, in_public=True)
            ):
                suppose(self, battle, rival, paid_for(lbx.ability.pay, lbx.ability.effects))
        if self.game.matchup.passives and self.is_to_come(rival, "support"):
            for move in usable_assists(self.game, rival, in_public=True):
                battle = min(battle, self.after_ability(battle, rival, move), key=self.rate)
        self.count_triggers(battle, self.seat)
        return battle

    def prospect(self, seat: Seat) -> Prospect:
        side = self.game.sides[seat]
        prospect = Prospect(len(side.deck))
        if lbx := side.battle:
            prospect.ap, prospect.damage = side.printed_ap(lbx), side.printed_damage(lbx)
            prospect.if_won, prospect.if_lost = self.chance_worth(seat, lbx.id), self.level_worth(seat)
            if side.bound_for:
                prospect.if_won = prospect.if_lost = self.worth_of_ending_in(seat, side.bound_for, lbx.id)
        elif self.is_to_come(seat, "attack") and side.hand:
            # Choosing second, they will pick a better LBX than their usual one if they need it.
            prospect.ap = self.plans[seat].usual_ap[self.levels[seat]] + self.step / 2
            prospect.damage = BASE_DAMAGE
            prospect.if_won, prospect.if_lost = self.chance_worth(seat, None), self.level_worth(seat)
        for stat, term in side.changes:
            if stat == "ap":
                prospect.ap += term.amount
            else:
                prospect.damage += term.amount
        return prospect

    def triggered(self, seat: Seat, when: str) -> list[Effect]:
        """What a player's LBX and gauges would do at a moment of the battle."""
        lbx = self.game.sides[seat].battle
        if lbx is None or not (lbx.triggers or self.game.matchup.passives):
            return []
        watching = (trigger for _, triggers in battle_triggers(self.game, seat) for trigger in triggers)
        return [effect for trigger in watching if trigger.when == when for effect in trigger.effects]

    def count_triggers(self, battle: Battle, seat: Seat) -> None:
        """Adds what happens on winning or losing to the stakes, until it is under way."""
        lbx = self.game.sides[seat].battle
        if lbx is None or not (lbx.triggers or self.game.matchup.passives) or self.game.phase == "check":
            return
        mine, theirs = battle[seat], battle[1 - seat]
        for trigger in (each for _, triggers in battle_triggers(self.game, seat) for each in triggers):
            if trigger.when in ("wins", "loses"):
                then = after(self, battle, seat, trigger.effects)
                gain = _standing(then, seat) - _standing(battle, seat)
                if trigger.when == "wins":
                    mine.if_won, theirs.if_lost = then[seat].if_won + gain, then[1 - seat].if_lost
                else:
                    mine.if_lost, theirs.if_won = then[seat].if_lost + gain, then[1 - seat].if_won

    def suppose_function(self, battle: Battle, seat: Seat, lbx: Lbx) -> None:
        function = lbx.function
        assert function is not None
        battle[seat].ap += function.ap - lbx.ap[self.game.sides[seat].declared]
        battle[seat].damage += function.damage - BASE_DAMAGE
        suppose(self, battle, seat, function.effects)

    def with_ability(self, battle: Battle) -> Battle | None:
        lbx = self.game.sides[self.seat].battle
        if lbx is None or lbx.ability is None or why_no_ability(self.game, self.seat):
            return None
        return after(self, battle, self.seat, paid_for(lbx.ability.pay, lbx.ability.effects))

    def after_ability(self, battle: Battle, seat: Seat, move: Move) -> Battle:
        ability = ability_of(self.game, seat, move)
        assert ability is not None
        return after(self, battle, seat, paid_for(ability.pay, ability.effects))

    def stakes(self, battle: Battle, life_spent: int = 0) -> tuple[float, float]:
        """What winning the battle would be worth, and what losing it would."""
        game, mine, theirs = self.game, battle[self.seat], battle[1 - self.seat]
        worth, life = mine.worth - theirs.worth, mine.life - life_spent
        if game.extra_turn:
            return worth + VICTORY, worth - VICTORY
        dealt = (mine.damage if mine.damage > 0 else 0) + (0 if self.is_opposed else NO_LBX_DAMAGE)
        taken = (theirs.damage if theirs.damage > 0 else 0) + (0 if self.fights else NO_LBX_DAMAGE)
        return (
            worth + life_lead(life, theirs.life - dealt) + mine.if_won - theirs.if_lost,
            worth + life_lead(life - taken, theirs.life) + mine.if_lost - theirs.if_won,
        )

    def margin(self, battle: Battle, more_ap: int = 0) -> float:
        """The lead in AP, in which the first player's tie counts for half a point (L11)."""
        mine, theirs = battle[self.seat].ap + more_ap, battle[1 - self.seat].ap
        return (mine if mine > 0 else 0) - (theirs if theirs > 0 else 0) + self._tie

    def rate(self, battle: Battle) -> float:
        won, lost = self.stakes(battle)
        if self.fights and self.is_opposed:
            return lost + self.odds(self.margin(battle)) * (won - lost)
        if self.fights or self.is_opposed:
            return won if self.fights else lost
        mine, theirs = battle[self.seat], battle[1 - self.seat]
        return mine.worth - theirs.worth + life_lead(mine.life, theirs.life)

    def rate_actions(self, battle: Battle, bonuses: Sequence[int]) -> list[float]:
        """`rate`, after an action that adds each of these to the AP."""
        won, lost = self.stakes(battle, life_spent=1)
        if not self.is_opposed:
            return [won] * len(bonuses)
        return [lost + self.odds(self.margin(battle, ap)) * (won - lost) for ap in bonuses]

    def best_with_ability(self, battle: Battle) -> float:
        helped = self.with_ability(battle)
        return max(self.rate(battle), self.rate(helped)) if helped else self.rate(battle)

    def odds(self, margin: float) -> float:
        """The chance of winning the battle from a lead in AP."""
        if self._answers is None:
            return 0.5 + 0.5 * tanh((margin + self._edge) / self._spread)
        # Only the opponent's answers are in doubt now.
        return 0 if margin < 0 else chance_to_hold(margin, self.plans[1 - self.seat], self._answers)


def _standing(battle: Battle, seat: Seat) -> float:
    mine, theirs = battle[seat], battle[1 - seat]
    return mine.life + mine.worth - theirs.life - theirs.worth
