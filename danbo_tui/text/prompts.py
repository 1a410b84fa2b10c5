"""The open question, and a label for each answer to it."""

from rich.cells import cell_len

from danbo_tui.core.effects import Transfer
from danbo_tui.core.moves import NOTATION, Move
from danbo_tui.core.steps import Step
from danbo_tui.core.view import View
from danbo_tui.text.game_text import Facts
from danbo_tui.text.games import TEXTS
from danbo_tui.text.names import Names
from danbo_tui.text.translator import Translator

WIDEST_PROMPT = 78


def question_text(names: Names, view: View) -> str:
    """As full a prompt as fits on one line."""
    step = view.question
    if step is None:
        return ""
    say, player, left = names.say, names.players[step.seat], ""
    facts = {"player": player, "card": names.card(step.card or "")} | TEXTS[view.game].question_facts(names, step, view)
    if isinstance(step.effect, Transfer):
        facts["what"] = _card_choice(step, step.effect, say)
        left = say("question.left", count=step.number) if step.effect.amount > 1 else ""
    prompts = (say(f"question.{step.name}{form}", **facts) + left for form in ("", ".brief"))
    fitting = (prompt for prompt in prompts if cell_len(prompt) <= WIDEST_PROMPT)
    return next(fitting, say("question.briefest", player=player) + left)


def _card_choice(step: Step, effect: Transfer, say: Translator) -> str:
    owner = "you" if step.owner() == step.seat else "opponent"
    source = say(f"card.zone.{owner}", zone=say(f"word.zone.{effect.source}"))
    key = say.first_known(f"question.card.{effect.to}", "question.card.elsewhere")
    return say(key, source=source, to=say(f"word.zone.{effect.to}"))


def move_text(names: Names, move: Move, view: View) -> str:
    """A label for any move that can be written, legal or not, even one of the other game."""
    say, step = names.say, view.question or Step("")
    facts: Facts = {"variant": step.name, "lbx": "LBX", "function": say("word.step.function")}
    if NOTATION[move.kind] == ("ID...",):
        facts |= {"cards": names.card_list(move.args), "variant": "" if move.args else "free"}
    for slot, argument in zip(NOTATION[move.kind], move.args, strict=False):
        if slot == "N":
            facts["count"] = int(argument)
        else:
            facts |= {"unit": argument} if slot == "PLACE" else {"card": names.card(argument)}
    facts |= TEXTS[view.game].move_facts(names, move, step, view)
    return say(say.first_known(f"move.{move.kind}.{facts['variant']}", f"move.{move.kind}"), **facts)
