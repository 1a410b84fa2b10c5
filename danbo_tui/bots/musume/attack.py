"""What this turn's skill is worth, and what a command would add to it."""

from collections.abc import Iterable, Mapping

from danbo_tui.bots.musume.outlook import Outlook, hp_left
from danbo_tui.bots.musume.worth import Gain, gains
from danbo_tui.bots.policy import Rated
from danbo_tui.core.costs import paid_for
from danbo_tui.core.effects import Effect
from danbo_tui.core.moves import Move
from danbo_tui.musume.ailments import confusion
from danbo_tui.musume.cards import Command
from danbo_tui.musume.damage import skill_damage
from danbo_tui.musume.state import MAIN

_NO_AID = Gain()


class Attack:
    """The skills that the main unit can use now."""

    __slots__ = ("best", "doubling", "foe", "outlook", "ratings", "recoil", "skills")

    def __init__(self, outlook: Outlook, moves: Iterable[Move], under_way: bool = False) -> None:
        """A skill that is `under_way` has only its damage left to count."""
        self.outlook = outlook
        user, self.foe = outlook.mine.units[MAIN], outlook.theirs.units[MAIN]
        self.doubling = 2 if user.card.advantage == self.foe.card.attribute else 1
        self.recoil = 0.0
        """What it costs the user to damage the opposing main unit."""
        if "damaged" in outlook.game.matchup.passives and (recoil := outlook.profiles.of(self.foe).recoil):
            # Damage taken counts for less, or nobody would ever attack such a unit.
            self.recoil = outlook.harm(outlook.seat, user, recoil) - 0.8 * min(recoil, hp_left(user))
        self.skills: dict[Move, tuple[int | None, list[Gain]]] = {}
        self.ratings: list[Rated] = []
        self.best: float = 0
        for move in moves:
            number = int(move.args[0])
            skill = user.skills()[number - 1]
            damage = skill_damage(outlook.game, outlook.seat, number, user, self.foe)
            effects = () if under_way else paid_for(skill.pay, skill.effects + skill.after)
            outcomes = gains(outlook, effects)
            if user.lasting and not under_way and (ailment := confusion(user)):
                outcomes += [Gain(fails=True, worth=-outlook.harm(outlook.seat, user, ailment.amount))] * len(outcomes)
            self.skills[move] = damage.total if damage else None, outcomes
            self.ratings.append((rating := self._rate(move, _NO_AID), move))
            self.best = max(self.best, rating)

    def worth_using(self) -> list[Rated]:
        """The skills that do some good, less those that only hit, and less hard than another."""
        skills = self.outlook.mine.units[MAIN].skills()
        rated = []
        for rating, move in self.ratings:
            skill = skills[int(move.args[0]) - 1]
            if rating > 0 and (rating == self.best or skill.effects or skill.after):
                rated.append((rating, move))
        return rated

    def winning_move(self, commands: Mapping[Move, Command]) -> Move | None:
        """The first step of a way to win this turn however the judgements fall: a skill, or a command before it."""
        if skill := self._winning_skill(_NO_AID):
            return skill
        outlook, aid, first, has_strategy = self.outlook, Gain(), None, False
        for move, card in commands.items():
            gain = min(gains(outlook, paid_for(card.pay, card.effects)), key=lambda each: each.bonus + each.damage)
            is_strategy, is_fatal = card.kind == "strategy", outlook.is_decisive(-gain.worth)
            if gain.bonus + gain.damage <= 0 or gain.ends_turn or is_fatal or (is_strategy and has_strategy):
                continue
            copies = 1 if is_strategy else outlook.mine.hand.count(card.id)
            aid.bonus += gain.bonus * copies
            aid.damage += gain.damage * copies
            first, has_strategy = first or move, has_strategy or is_strategy
        wins = first and (self._winning_skill(aid) or outlook.is_decisive(self._harm(aid.damage)))
        return first if wins else None

    def _winning_skill(self, aid: Gain) -> Move | None:
        for move, (printed, outcomes) in self.skills.items():
            if all(self.outlook.is_decisive(self._worth(printed, gain, aid)) for gain in outcomes):
                return move
        return None

    def wrecks(self) -> bool:
        """Whether some skill's own damage wrecks the opposing main unit."""
        left = hp_left(self.foe)
        return any(printed is not None and printed >= left for printed, _ in self.skills.values())

    def _rate(self, move: Move, aid: Gain) -> float:
        printed, outcomes = self.skills[move]
        total = 0.0
        for gain in outcomes:
            total += self._worth(printed, gain, aid)
        return total / len(outcomes)

    def _worth(self, printed: int | None, gain: Gain, aid: Gain) -> float:
        dealt = 0 if printed is None or gain.fails else max(0, printed + (gain.bonus + aid.bonus) * self.doubling)
        return self._harm(dealt + gain.damage + aid.damage) + gain.worth - (self.recoil if dealt else 0)

    def _harm(self, damage: int) -> float:
        return self.outlook.harm(1 - self.outlook.seat, self.foe, damage)

    def gain_from(self, effects: Iterable[Effect]) -> float:
        """How much better the turn would be with these effects first."""
        outcomes, total = gains(self.outlook, effects), 0.0
        for gain in outcomes:
            total += gain.worth
            if gain.ends_turn:
                total += self._harm(gain.damage) - self.best
            elif gain.bonus or gain.damage:
                total += max([self._harm(gain.damage), *(self._rate(move, gain) for move in self.skills)]) - self.best
        return total / len(outcomes)
