"""Rules text in a few words, such as `+2000 AP if behind`. The full text's wording makes it, from shorter messages."""

from functools import lru_cache

from danbo_tui.core.costs import Cost, paid_for
from danbo_tui.core.effects import Effect, Trigger
from danbo_tui.text.games import TEXTS
from danbo_tui.text.translator import Translator, briefly
from danbo_tui.text.wording import Passage


@lru_cache(maxsize=1024)
def brief_effects(effects: tuple[Effect, ...], say: Translator, pay: tuple[Cost, ...] = ()) -> str:
    """`draw 1; +2000 AP if behind`, with no capital and no full stop."""
    parts = paid_for(pay, effects)
    return TEXTS[parts[0].game].wording(briefly(say)).run_on(effects, pay) if parts else ""


def brief_trigger(trigger: Trigger, say: Translator) -> Passage:
    """`On win` and `draw 1`."""
    return Passage(briefly(say)(f"card.when.{trigger.when}"), brief_effects(trigger.effects, say))
