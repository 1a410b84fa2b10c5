"""A number with its working, so that any number on the table can be explained."""

from typing import NamedTuple


class Term(NamedTuple):
    """One line of a sum. `label` is a key among the `sum` messages."""

    label: str
    amount: int
    rule: str
    card: str | None = None
    times: bool = False
    """Multiplies what stands so far, where other terms add."""


class Sum(NamedTuple):
    terms: tuple[Term, ...] = ()
    total: int = 0

    def then(self, term: Term) -> "Sum":
        return Sum((*self.terms, term), self.total * term.amount if term.times else self.total + term.amount)

    def at_least_zero(self, rule: str) -> "Sum":
        return self if self.total >= 0 else self.then(Term("floor", -self.total, rule))


def add_up(*terms: Term) -> Sum:
    return Sum(terms, sum(term.amount for term in terms))
