"""From the styled text of `present` to Textual's."""

from functools import lru_cache

from textual.content import Content

from danbo_tui.present.styled import Styled, Words


def to_content(words: Words | Content) -> Content:
    if isinstance(words, Styled):
        return _assembled(words)
    return Content(words) if isinstance(words, str) else words


@lru_cache(maxsize=1024)
def _assembled(words: Styled) -> Content:
    return Content.assemble(*words.runs)
