"""What a player is called until they are given a name."""

from danbo_tui.core.seats import Seat
from danbo_tui.text.translator import Translator


def default_name(seat: Seat, say: Translator) -> str:
    return say("settings.name.default", number=seat + 1)


def bot_name(level: str, say: Translator) -> str:
    return say("setup.bot_name", level=say(f"word.bot.{level}"))
