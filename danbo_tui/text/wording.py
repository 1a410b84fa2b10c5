"""What the rules text of both games has in common: conditions, amounts, the `move` verb, and making sentences."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from danbo_tui.core.costs import Branching, Cost, MayPay
from danbo_tui.core.effects import CardFilter, Condition, Effect, Range, Transfer, Trigger
from danbo_tui.core.fields import ALL
from danbo_tui.core.words import Whose
from danbo_tui.text.grammar import either, one_after_another, paragraph, sentence
from danbo_tui.text.transfers import opponent_picks, transfer_clause
from danbo_tui.text.translator import Translator


class Passage(NamedTuple):
    """One part of a card's rules."""

    heading: str
    body: str


class Wording(ABC):
    """Puts one game's effects into words. A clause is a sentence without its capital and its full stop."""

    def __init__(self, say: Translator) -> None:
        self.say = say

    @abstractmethod
    def clause(self, effect: Effect) -> str:
        """What an effect does, leaving out its `if` and whatever depends on it."""

    @abstractmethod
    def facts(self, condition: Condition) -> Iterator[str]:
        """A clause for each thing that a condition asks."""

    def sequels(self, effect: Effect) -> list[tuple[str, Sequence[Effect]]]:
        """The effects that depend on how this one goes, each list with the message that brings it in."""
        if isinstance(effect, MayPay):
            return [("card.if_you_do", effect.then), ("cost.if_not", effect.otherwise)]
        if not isinstance(effect, Transfer):
            return []
        if_done = "card.if_they_do" if opponent_picks(effect) else "card.if_you_do"
        return [("card.for_each_moved", effect.each), (if_done, effect.then)]

    def trigger(self, trigger: Trigger) -> Passage:
        return Passage(self.say(f"card.when.{trigger.when}"), self.text(trigger.effects))

    def text(self, effects: Sequence[Effect], pay: Sequence[Cost] = ()) -> str:
        clauses = (*self.cost_clauses(pay), *self.clauses(effects))
        return paragraph((sentence(clause, self.say) for clause in clauses), self.say)

    def run_on(self, effects: Sequence[Effect], pay: Sequence[Cost] = ()) -> str:
        """The clauses in one line, with no capitals and no full stop."""
        return self.say("brief.between").join((*self.cost_clauses(pay), *self.clauses(effects)))

    def cost_clauses(self, pay: Sequence[Cost]) -> list[str]:
        """`as a cost, trash 2 cards from your hand`, unless there is nothing to pay."""
        return [self.say("cost.must", clause=self.payment(pay))] if pay else []

    def payment(self, pay: Sequence[Cost]) -> str:
        return one_after_another([self.part_of_payment(cost) for cost in pay], self.say)

    def part_of_payment(self, cost: Cost) -> str:
        say = self.say
        if not isinstance(cost.effect, Transfer):
            return self.clause(cost.effect)
        noun = self.noun(cost.card, cost.amount, "lbx" if cost.to in ("level", "chance") else "card")
        return say(
            say.first_known(f"card.move.{cost.to}.you", "card.move.elsewhere.you"),
            cards=say("card.exactly", count=cost.amount, noun=noun),
            source=say("card.zone.you", zone=say(f"word.zone.{cost.source}")),
            to=say("card.zone.same", zone=say(f"word.zone.{cost.to}")),
        )

    def branching(self, effect: Branching) -> str:
        say = self.say
        if isinstance(effect, MayPay):
            return say("cost.may", clause=self.payment(effect.pay))
        options = (
            say("cost.option", number=number, clause=self.option(effects))
            for number, effects in enumerate(effect.outcomes(), 1)
        )
        return say(f"cost.choose.{effect.target}", options=say("cost.between").join(options))

    def option(self, effects: Sequence[Effect]) -> str:
        """One of the lists of effects that a player chooses from, as one clause."""
        return one_after_another([self._nested(each) for each in effects], self.say)

    def answer(self, effect: Branching, index: int) -> str:
        """The label of one answer to the `option` question."""
        costs, effects = effect.branches()[index]
        if not isinstance(effect, MayPay):
            return self.text(effects)
        lead = self.payment(costs) if costs else self.say("cost.decline")
        return paragraph((sentence(lead, self.say), self.text(effects)), self.say)

    def clauses(self, effects: Sequence[Effect]) -> Iterator[str]:
        branched = False
        for run in self._runs(effects):
            facts = self.facts_text(run[0].conditions)
            clause = one_after_another([self.clause(each) for each in run], self.say)
            # After an `if`, a plain sentence could be taken to depend on it too.
            if facts or branched:
                clause = self.say("card.if" if facts else "card.either_way", facts=facts, clause=clause)
            yield clause
            sequels = self._sequel_clauses(run[-1])
            yield from sequels
            branched = bool(facts or (run[-1].then if isinstance(run[-1], Transfer) else sequels))

    def _runs(self, effects: Sequence[Effect]) -> list[list[Effect]]:
        """Neighbours with the same `if` share a sentence, where testing it once comes to the same."""
        runs: list[list[Effect]] = []
        for effect in effects:
            last = runs[-1][-1] if runs else None
            if (
                last
                and effect.conditions
                and effect.conditions == last.conditions
                and last.keeps_its_conditions()
                and not any(following for _, following in self.sequels(last))
            ):
                runs[-1].append(effect)
            else:
                runs.append([effect])
        return runs

    def _sequel_clauses(self, effect: Effect) -> list[str]:
        return [
            self.say(key, clause=one_after_another([self._nested(each) for each in effects], self.say))
            for key, effects in self.sequels(effect)
            if effects
        ]

    def _nested(self, effect: Effect) -> str:
        """Inside another effect's sentence, brackets show how far an `if` reaches."""
        facts, clause = self.facts_text(effect.conditions), self.clause(effect)
        if facts:
            clause = self.say("card.only_if", facts=facts, clause=clause)
        for sequel in self._sequel_clauses(effect):
            clause = self.say("card.aside", clause=clause, aside=sequel)
        return clause

    def facts_text(self, conditions: Sequence[Condition]) -> str:
        return self.say("card.also").join(fact for condition in conditions for fact in self.facts(condition))

    def counted(self, key: str, amount: int | str, **facts: object) -> str:
        """A message about an amount. For the amount `all`, it is the message `KEY.all`."""
        return self.say(f"{key}.all" if amount == ALL else key, amount=amount, **facts)

    def whose(self, who: Whose) -> str:
        return self.say(f"card.whose.{who}")

    def span(self, limits: Range, counter: str) -> str:
        return span_text(limits, counter, self.say)

    def scaled(self, clause: str, each: str, amount: int, most: int | None) -> str:
        """A clause whose amount counts once for each of something, `most` times at most."""
        clause = self.say("card.per", clause=clause, each=each)
        return clause if most is None else self.say("card.at_most", clause=clause, most=abs(amount) * most)

    def qualities(self, wanted: CardFilter | None) -> list[str]:
        """The adjectives that a filter asks of a card."""
        say = self.say
        return [
            either(
                (
                    say(f"card.quality.{key}", value=each if key == "name" else say(f"word.{key}.{each}"))
                    for each in values
                ),
                say,
            )
            for key in ("color", "attribute", "weapon", "name")
            if (values := getattr(wanted, key, ()))
        ]

    def limits(self, wanted: CardFilter | None) -> Iterator[tuple[str, str]]:
        """What else a filter asks, apart from the kind: a key among the `filter` messages, and its value."""
        for key in ("level", "ap", "hp", "retreat"):
            if limits := getattr(wanted, key, None):
                yield key, self.span(limits, "bare")
        for key in ("name_contains", "other_than"):
            if names := getattr(wanted, key, ()):
                yield key, either((self.say("card.quality.name", value=name) for name in names), self.say)

    def noun(self, wanted: CardFilter | None, count: int = 1, kind: str = "card") -> str:
        """`blue Slash LBX`. `kind` stands where the filter names none."""
        say, number = self.say, "one" if count == 1 else "many"
        noun = either((say(f"card.noun.{each}.{number}") for each in getattr(wanted, "kind", ()) or (kind,)), say)
        noun = say("card.of").join([*self.qualities(wanted), noun])
        for key, value in self.limits(wanted):
            noun = say(f"filter.with.{key}", noun=noun, value=value)
        return noun

    def transfer(self, effect: Transfer, wanted: CardFilter | None, kind: str = "card") -> str:
        return transfer_clause(effect, lambda count: self.noun(wanted, count, kind), self.say)


def _shape(limits: Range) -> str:
    if limits.min == limits.max:
        return "exactly"
    if limits.max is None:
        return "min"
    return "between" if limits.min else "max"


def span_text(limits: Range, counter: str, say: Translator) -> str:
    """`at least 3 cards`. `counter` is a key among the `card.count` messages."""
    low, high = limits.min, limits.max
    if high == 0:
        return say(f"card.count.{counter}", count=0 if counter == "bare" else say("card.range.none"))
    count = say(f"card.count.{counter}", count=low if high is None else high)
    return say(f"card.range.{_shape(limits)}", low=low, count=count)
