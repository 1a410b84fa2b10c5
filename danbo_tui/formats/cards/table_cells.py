"""From what people type in a cell to what a card set would have under its key. The card's model judges the result."""

import re
from decimal import Decimal

from pydantic import JsonValue

from danbo_tui.core.words import LANGUAGES, fold
from danbo_tui.formats.cards.table_headings import Key
from danbo_tui.formats.problems import BadFile, Problem, shortened
from danbo_tui.formats.yaml.documents import parse_documents

_NOTHING = ("", "-", "--", "‐", "–", "—", "―", "−", "ー", "n/a", "none", "なし", "無し")
_YES = ("yes", "ex", "○", "〇", "◯", "✓", "はい", "あり")
_NO = ("no", "×", "いいえ")
_AFTER_WORD = re.compile(r"(?<=.)(?: ?card|カード|属性|色)$")
_BETWEEN_WORDS = re.compile(r"[\s,;、・/+|&]+|(?<=[斬貫衝無意])(?=[斬貫衝無任])")
_BETWEEN_NAMES = re.compile(r"[,;、，；/／\n]")
_NO_FRACTION = re.compile(r"[.,]00?$")
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]{1,15})?[eE]\+?0?[0-9]")
_POINTS = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+"
_AP_AT_LEVEL = re.compile(rf"(?:lv\.?|level|レベル)? ?([0-9]+)(?: ?[:=] ?| )({_POINTS})(?:$|[ ,;、・/|]+)")
_YAML = re.compile(r"(?:[-\[]\s*)?(?:\{|(?:do|when|if|name|pay|effects|from):)")


def is_blank(key: Key, cell: str) -> bool:
    """A dash or `none` stands for an empty cell, but a card may be called anything."""
    return not cell or (key[0] not in ("id", "name") and fold(cell) in _NOTHING)


def cell_value(key: Key, cell: str) -> JsonValue:
    """Raises BadFile, with problems that have no place yet."""
    match key[-2] if key[-1] in LANGUAGES else key[-1]:
        case "text":
            return cell.replace("\t", " ")
        case "id" | "name" | "type" | "rarity" | "flavor" | "art":
            return re.sub(r"[\n\t\xa0 ]+", " ", cell)
        case "kind" | "attribute" | "advantage" | "color" | "weapon":
            return _AFTER_WORD.sub("", fold(cell))
        case "attributes" | "cost" | "name_cost" if key[0] != "skills":
            return [word for word in _BETWEEN_WORDS.split(fold(cell).strip("[]")) if word]
        case "team" | "only" | "fits":
            names: list[JsonValue] = [name.strip() for name in _BETWEEN_NAMES.split(cell) if name.strip()]
            return names[0] if len(names) == 1 else names
        case "ex" | "equips_at_once" | "decoy" | "leaves_no_wreck":
            return "true" if fold(cell) in _YES else "false" if fold(cell) in _NO else cell
        case "effects" | "after" | "pay" | "triggers" | "standing" | "abilities":
            return _effects(cell)
        case "assist":
            written = _effects(cell)
            return written[0] if isinstance(written, list) and len(written) == 1 else written
        case "ap" if key == ("ap",):
            return _ap_by_level(cell)
        case _:
            return _number(cell)


def _number(cell: str) -> str:
    """Undoes a cell's number format: `20.00`, `1.00E+03`. `1.000` could be one or a thousand, so it stays wrong."""
    if _EXPONENT.fullmatch(cell):
        return f"{Decimal(cell).normalize():f}"
    return _NO_FRACTION.sub("", cell)


def _ap_by_level(cell: str) -> JsonValue:
    """`0:2000, 2:4000` or `Lv0 2000 / Lv2 4000`. A number alone is the AP at level 0."""
    text = _number(fold(cell).strip("{} "))
    if re.fullmatch(_POINTS, text):
        return {"0": text}
    # `2 000` is a number with a space in it, not 0 AP at level 2.
    if len(text) > 1000 or _AP_AT_LEVEL.sub("", text) or re.fullmatch("[0-9]+ [0-9]{3}", text):
        raise BadFile([Problem("card_table.ap", {"value": shortened(cell)})])
    levels = _AP_AT_LEVEL.findall(text)
    if len(dict(levels)) < len(levels):
        raise BadFile([Problem("repeated_level")])
    return dict(levels)


def _effects(cell: str) -> JsonValue:
    """Written as in a set, where several need no brackets."""
    if not _YAML.match(cell):
        raise BadFile([Problem("effect_in_words", {"value": shortened(" ".join(cell.split()))})])
    text = "[" + re.sub(r"\}\s*\n\s*\{", "}, {", cell) + "]" if cell.startswith("{") else cell
    document, *others = parse_documents(text, None)
    if document.problems or others:
        raise BadFile(document.problems or [Problem("second_document")])
    return document.data
