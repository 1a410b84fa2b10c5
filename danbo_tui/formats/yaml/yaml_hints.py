"""Why text is not YAML, in the terms of the person who typed it."""

import re
from dataclasses import replace
from itertools import islice

from yaml import MarkedYAMLError

from danbo_tui.formats.problems import MOST_PROBLEMS, Problem

# What YAML forbids, and the line separators that would put its line numbers out of step with an editor's.
_FORBIDDEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_KEY = r" *(?:- +)?[a-z_0-9]+"
_TYPOS = {
    "code_fence": re.compile(r"```"),
    "wide_indent": re.compile(r"[ \t]*-? *[\u3000\u00a0]"),
    "tab_indent": re.compile(r" *\t[ \t]*\S"),
    "wide_colon": re.compile(_KEY + r"(?: *：|:[\u3000\u00a0])"),
    "tight_colon": re.compile(_KEY + r":[^\s]"),
    "colon_in_text": re.compile(_KEY + r": +[^\s\"'{\[|>#][^#]*?: "),
}
_OPEN_QUOTE = re.compile(r"""[:\[,-] *("[^"]*|'[^']*)$""")
_NEXT_KEY = re.compile(r"[a-z_0-9]+: ")
_SIGN_FIRST = re.compile(_KEY + r": +(?:([@%`,\]}]|[-?](?= )|[|>](?![-+0-9]* *(?:#|$)))|(\[)[^\[\]]*\] *[^\s#,\]}])")
_TOP_KEY = re.compile(r"[a-z]+:|---")
_CARD_ID = re.compile(r"\bid: +[\"']?([^\s,}\"']+)")


def without_control_characters(text: str, file: str | None) -> tuple[str, list[Problem]]:
    """Text that the parser will take, and a problem for each line that had to be changed."""
    if not _FORBIDDEN.search(text):
        return text, []
    problems = (
        Problem("control_character", {"character": f"U+{ord(found[0]):04X}"}, file, number)
        for number, line in enumerate(text.split("\n"), 1)
        if (found := _FORBIDDEN.search(line))
    )
    return _FORBIDDEN.sub("\ufffd", text), list(islice(problems, MOST_PROBLEMS))


def explain(error: MarkedYAMLError, text: str, file: str | None) -> list[Problem]:
    """If a common typo stopped the parser, every such typo from there on. Otherwise the parser's own words."""
    lines = text.split("\n")
    end = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    begin = min(error.context_mark.line + 1 if error.context_mark else end, end)
    if line := _stray_quote(error, lines, begin, end):
        return [Problem("stray_quote", file=file, line=line)]
    # The parser often notices only on the next line.
    start = max(min(begin, end - 1), 1)
    found = (
        Problem(typo, file=file, line=number)
        for number, line in enumerate(lines[start - 1 :], start)
        if (typo := typo_in(line))
    )
    typos = list(islice(found, MOST_PROBLEMS))
    if typos and (typos[0].line or 0) <= end:
        return typos
    if re.search("escape|hexd", error.problem or ""):
        return [Problem("backslash", file=file, line=end)]
    if sign := _SIGN_FIRST.match(lines[end - 1][:200]):
        return [Problem("sign_first", {"sign": sign[1] or sign[2]}, file, end)]
    if "flow" in (error.context or "") or "quoted" in (error.context or ""):
        return [Problem("unclosed", {"detail": error.problem, "noticed": end}, file, begin)]
    return [Problem("syntax", {"detail": error.problem}, file, begin if "key" in (error.context or "") else end)]


def _stray_quote(error: MarkedYAMLError, lines: list[str], begin: int, end: int) -> int | None:
    """If the parser stopped at more text after a closing quotation mark, the line on which the quotation opened."""
    column = error.problem_mark.column if error.problem_mark else 0
    before, after = lines[end - 1][:column].rstrip(), lines[end - 1][column:]
    if not before.endswith(('"', "'")) or _NEXT_KEY.match(after) or "quoted" in (error.context or ""):
        return None
    if _OPEN_QUOTE.search(before[:-1][-2000:]):
        return end
    return next((line for line in range(end - 1, begin - 1, -1) if _OPEN_QUOTE.search(lines[line - 1][:200])), end)


def typo_in(line: str) -> str | None:
    """The key of the message that says what is wrong with the way a line was typed, if anything."""
    return next((typo for typo, pattern in _TYPOS.items() if pattern.match(line[:200])), None)


def with_cards_named(problems: list[Problem], text: str) -> list[Problem]:
    """Names the card on each problem's line, going by the layout, since the text may not parse."""
    if not problems:
        return problems
    lines = text.split("\n")
    cards: dict[int | None, str] = {}
    for entry in _card_entries(lines):
        if found := _CARD_ID.search("\n".join(lines[number - 1] for number in entry)):
            cards |= dict.fromkeys(entry, found[1])
    return [replace(each, about=(cards[each.line],)) if each.line in cards else each for each in problems]


def without_cards_at(problems: list[Problem], text: str) -> str | None:
    """The text with blank lines for the cards that these problems are in, if there are such cards and others too."""
    lines, places = text.split("\n"), {problem.line for problem in problems}
    entries = _card_entries(lines)
    broken = [entry for entry in entries if not places.isdisjoint(entry)]
    gone = {number for entry in broken for number in entry}
    if len(broken) in (0, len(entries)):
        return None
    return "\n".join("" if number in gone else line for number, line in enumerate(lines, 1))


def _card_entries(lines: list[str]) -> list[list[int]]:
    """The numbers of each card's lines."""
    entries: list[list[int]] = []
    in_cards, dash = False, ""
    for number, line in enumerate(lines, 1):
        if _TOP_KEY.match(line):
            in_cards, dash = line.startswith("cards:"), ""
        elif in_cards:
            if not dash and line.lstrip().startswith("-"):
                dash = line[: line.index("-") + 1]
            if dash and line.startswith(dash):
                entries.append([])
            if dash:
                entries[-1].append(number)
    return entries
