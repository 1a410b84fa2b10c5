"""What the coach says while a decision is tried again."""

from dataclasses import dataclass, replace

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.view import View
from danbo_tui.hotseat.games import HOTSEAT_RULES
from danbo_tui.present.review import percent
from danbo_tui.present.styled import Styled, assemble
from danbo_tui.teach.hints import odds_text
from danbo_tui.teach.review.explanation import explain, rule_of
from danbo_tui.teach.review.judge import Judgement
from danbo_tui.teach.rulebook.book import RULES
from danbo_tui.text.narrator import Narrator


@dataclass(frozen=True)
class RetryWords:
    view: View
    """The decision, as its player saw it."""
    judgement: Judgement
    matchup: Matchup
    narrator: Narrator

    def _say(self, key: str, move: Move, **facts: object) -> str:
        return self.narrator.say(f"practice.{key}", move=self.narrator.move(move, self.view), **facts)

    def _sentences(self, first: str, *more: str) -> Styled:
        space = self.narrator.say("word.space")
        return assemble((first, "bold"), *(space + each for each in more))

    def task(self) -> Styled:
        assert self.view.viewer is not None
        return assemble(self._say("task", self.judgement.played, player=self.narrator.players[self.view.viewer]))

    def answer(self) -> Styled:
        return self._sentences(self._say("answer", self.judgement.best), self._reason(self.judgement.best))

    def right(self, move: Move) -> Styled:
        judgement = self.judgement
        chances = {"chance": percent(judgement.chance), "before": percent(judgement.chance - judgement.loss)}
        kind = "best" if move == judgement.best else "as_good"
        return self._sentences(self._say(f"right.{kind}", move, **chances), self._reason(move))

    def _reason(self, move: Move) -> str:
        return explain(self.view, replace(self.judgement, best=move), self.matchup, self.narrator)

    def wrong(self, move: Move, shortfall: float) -> Styled:
        """What is wrong with a try, without naming the answer."""
        best = self.judgement.chance
        if move == self.judgement.played:
            return assemble(self.narrator.say("practice.same"))
        verdict = self.narrator.say("practice.wrong", chance=percent(best - shortfall), best=percent(best))
        return self._sentences(verdict, self._fault(move))

    def _fault(self, move: Move) -> str:
        say, view = self.narrator.say, self.view
        assert view.viewer is not None
        if HOTSEAT_RULES[view.game].is_wasteful(view, view.viewer, move, self.matchup):
            return say("practice.wasteful")
        if odds := odds_text(view, move, self.matchup, self.narrator):
            return odds
        if move.kind == self.judgement.best.kind:
            return say("practice.right_kind")
        rule = RULES.get(rule_of(view, self.judgement))
        return say("practice.think_of", title=rule.title, rule=rule.number) if rule else ""
