"""A rule's number, as a field of a lesson or a puzzle."""

from typing import Annotated

from pydantic import AfterValidator

from danbo_tui.core.fields import Text, invalid
from danbo_tui.core.words import fold
from danbo_tui.teach.rulebook.book import RULES


def _known(written: str) -> str:
    number = fold(written).upper()
    if number not in RULES:
        raise invalid("lesson_rule", value=written)
    return number


RuleNumber = Annotated[Text, AfterValidator(_known)]
"""`L8`, however it is typed."""
