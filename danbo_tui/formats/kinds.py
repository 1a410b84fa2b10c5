"""Tells card sets, decks, scenarios, saves and drafts for two apart by what is in them, even when they are broken."""

import re
from pathlib import Path
from typing import Literal

FileKind = Literal["card_set", "deck", "scenarios", "save", "draft"]

CARDS_LINE = "--- danbo cards ---"
"""In a shared deck, the line between the list and the definitions of its custom cards."""
# Chats and word processors turn hyphens into dashes.
CARDS_BELOW = re.compile(r"^[-–—]{1,3}[^\S\n]danbo[^\S\n]cards[^\S\n][-–—]{1,3}[^\S\n]*$", re.M | re.I)


def _key(*names: str, value: str = "") -> re.Pattern[str]:
    """Finds a key of YAML or JSON, in block or in flow style, outside a comment's first word."""
    return re.compile(rf"(?:^[ \u3000]{{0,8}}|[{{,] ?)[\"']?(?:{'|'.join(names)})[\"']? ?[:：]{value}", re.M | re.I)


_SCENARIO = _key("position", "decks", "moves", "expect", "sets", "lesson", "puzzle", value=r"(?!\s*[0-9])")
_CARD_SET = _key("set", "cards", value=r"\s*+(?:#.{0,200}+\s*+)?(?:[\[{&*!]|-\s*+\{?(?:id|kind|name):|id:|name:)")
_FORMAT = _key("format", value=r"\s*[\"']?\d")
_CARD_DEFINITION = re.compile(r'"(?:kind|ap|hp)"\s*:|"set"\s*:\s*\{', re.I)
_JSON_DECK = re.compile(
    r'"(?:count|qty|quantity|copies|amount)"\s*:|"cards"\s*:\s*(?:\[\s*"|\{\s*"[^"]*"\s*:\s*\d)', re.I
)
_JSON_COUNTS = re.compile(r'\s*\{(?:\s*"[^"]*"\s*:\s*\d+\s*,?){2,}+\}')
_SAVE = re.compile(r'"kind"\s*:\s*"save"|"openings"\s*:\s*\[')
_DRAFT = re.compile(r'"kind"\s*:\s*"draft"|"first_picker"\s*:')


def is_draft(text: str) -> bool:
    return bool(_DRAFT.search(text)) and text.lstrip().startswith("{") and not is_save(text)


def is_save(text: str) -> bool:
    return bool(_SAVE.search(text)) and not text.lstrip().startswith("#")


def kind_of(text: str, path: Path) -> FileKind:
    """The file's name counts only when nothing in it does."""
    if is_save(text):
        return "save"
    if is_draft(text):
        return "draft"
    if CARDS_BELOW.search(text):
        return "deck"
    text = re.sub(r"(?m)^#.*", "", text)
    if _SCENARIO.search(text):
        return "scenarios"
    is_json = text.lstrip().startswith(("{", "["))
    if is_json and (_JSON_DECK.search(text) or _JSON_COUNTS.match(text)) and not _CARD_DEFINITION.search(text):
        return "deck"
    if _CARD_SET.search(text) or _FORMAT.search(text):
        return "card_set"
    structured = text.lstrip().startswith(("{", "[{", "- id:", "- {")) or not text.strip()
    return "card_set" if structured and path.suffix.lower() in (".yaml", ".yml", ".json") else "deck"
