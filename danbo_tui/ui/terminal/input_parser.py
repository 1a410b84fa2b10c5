"""From what the terminal sends to Textual's events.

Textual's own parser types out any escape sequence that it doesn't know, even inside a paste, and here a letter or a
digit plays a card. This one finds where each sequence ends first, and drops the whole of one that means nothing.
"""

import re
from collections.abc import Callable, Iterator
from time import monotonic

from textual import constants, events, messages
from textual.message import Message

from danbo_tui.ui.compat import KITTY_KEYS, Decoder, key_name

ESC = "\x1b"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
PAUSE_SECONDS = 0.5
"""How long the rest of a sequence may take to arrive."""
LONGEST_SEQUENCE = 64

_TOKEN = re.compile(
    r"""\x1b(?:
        \[M[^\x00-\x1f]{0,3}                        # an old-style mouse report
      | \[\[[A-E]? | \[[0-9]+\$                     # keys of the Linux console and of rxvt
      | [\[O][ -?]*[@-~]?                           # CSI and SS3
      | [\]PX^_][^\x03\x07\x11\x1b]*\x07?           # OSC, DCS and other strings; the quit keys cut one short
      | [()][0-~]?                                  # a character set
      | [\t\r] | [^\x00-\x1f]                       # Alt with a key
    )? | .""",
    re.VERBOSE | re.DOTALL,
)
_UNFINISHED = re.compile(r"\x1b(?!\[[0-9]+\$)(?:\[M.{0,2}|\[\[|[\[O][ -?]*|[\]PX^_][^\x07]*|[()])?")
_CSI = r"\[[0-?]*+[ -/]*+[@-~]"
_FORMATTING = re.compile(rf"\x1b(?:{_CSI}|[\]PX^_][^\x07\x1b\r\n]*+(?:\x07|\x1b\\)|[()][0-~])|\x00")
_NOT_UTF8 = re.compile("[\ud800-\udfff]")
_MOUSE = re.compile(r"\x1b\[<[0-9]{1,2};[0-9]{1,5};[0-9]{1,5}[Mm]")
_KITTY = re.compile(r"\x1b\[([0-9]{0,5})(?::[0-9]*){0,2}(?:;([0-9]{0,3})(?::[12])?(?:;[0-9:]*)?)?([u~A-DFHPQS])")
_MODIFIERS = {"alt": 2, "ctrl": 4, "hyper": 16, "meta": 32, "shift": 1, "super": 8}
_FIRST_MEDIA_KEY = 57428
# The offer of size reports is left unanswered. They would turn on a mouse that counts in pixels, which some terminals
# can't measure, and the system reports sizes anyway.
_REPORTS: dict[str, Callable[[], Message]] = {
    "\x1b[I": events.AppFocus,
    "\x1b[O": events.AppBlur,
    **{f"\x1b[?2026;{state}$y": messages.TerminalSupportsSynchronizedOutput for state in "123"},
}


class InputParser:
    """Stands in for Textual's parser: the driver calls `feed` with each read, and `tick` ten times a second."""

    def __init__(self, debug: bool = False, clock: Callable[[], float] = monotonic) -> None:
        self._decoder, self._clock = Decoder(), clock
        self._last_read = clock()
        self._held = ""
        """The start of a sequence whose end hasn't come."""
        self._escaped = False
        """Whether the last thing read was an ESC that was taken for the key."""
        self._paste: list[str] | None = None

    def tick(self) -> Iterator[Message]:
        patience = constants.ESCAPE_DELAY if self._held == ESC else PAUSE_SECONDS
        if self._held and self._paste is None and self._clock() - self._last_read >= patience:
            self._escaped, self._held = self._held == ESC, ""
            if self._escaped:
                yield from self._events(ESC)

    def feed(self, data: str) -> Iterator[Message]:
        paused = self._clock() - self._last_read >= PAUSE_SECONDS
        if self._paste is not None and paused and _TOKEN.fullmatch(data) and PASTE_END not in self._held + data:
            # One key after a pause is a person: the end of the paste was lost. More is a slow line catching up.
            self._paste, self._held = None, ""
        if self._escaped and re.match(_CSI, data):
            data = ESC + data
        text, at = self._held + data, 0
        self._held, self._escaped = "", False
        while at < len(text):
            if self._paste is not None:
                pasted, end, rest = text[at:].partition(PASTE_END)
                if not end:
                    self._paste.append(pasted[: -len(PASTE_END)])
                    self._held = pasted[-len(PASTE_END) :]
                    break
                yield events.Paste(_plain_text("".join([*self._paste, pasted])))
                self._paste, text, at = None, rest, 0
            elif found := _TOKEN.match(text, at):
                token, at = found[0], found.end()
                if at == len(text) and _UNFINISHED.fullmatch(token):
                    self._held = token[:LONGEST_SEQUENCE]
                elif token == PASTE_START:
                    self._paste = []
                elif len(token) < LONGEST_SEQUENCE:
                    yield from self._events(token)
        self._last_read = self._clock()

    def _events(self, token: str) -> list[Message]:
        if token in _REPORTS:
            return [_REPORTS[token]()]
        if _MOUSE.fullmatch(token):
            return self._decoder.mouse(token)
        if _NOT_UTF8.search(token):
            return []
        if kitty := _KITTY.fullmatch(token):
            return self._kitty_key(int(kitty[1] or 1), int(kitty[2] or 1), kitty[3], token)
        return self._decoder.keys(token)

    def _kitty_key(self, number: int, modifiers: int, last: str, token: str) -> list[Message]:
        """Textual asks Windows terminals for this protocol, and another program may have left it on anywhere."""
        held = [name for name, bit in _MODIFIERS.items() if max(modifiers - 1, 0) & bit]
        name = KITTY_KEYS.get(f"{number}{last}") if number < _FIRST_MEDIA_KEY else None
        if not name and last == "u" and chr(number).isprintable():
            if not held:
                return self._decoder.keys(chr(number))
            name = key_name(chr(number))
        if name:
            return [events.Key("+".join([*held, name]), None)]
        return self._decoder.keys(token)


def _plain_text(pasted: str) -> str:
    """Without colours, links and the like."""
    return _NOT_UTF8.sub("\ufffd", _FORMATTING.sub("", pasted))
