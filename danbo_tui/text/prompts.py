"""The open question, and a label for each answer to it."""

from rich.cells import cell_len

from danbo_tui.core.cards import Transfer
from danbo_tui.core.moves import NOTATION, PLACES, Move
from danbo_tui.core.steps import Step
from danbo_tui.core.view import View
from danbo_tui.lbx.view import SideView as LbxSide
from danbo_tui.musume.effects import MoveEnergy, UnitEffect
from danbo_tui.musume.view import SideView as MusumeSide
from danbo_tui.text.musume import skill_name
from danbo_tui.text.names import Names

WIDEST_PROMPT = 78


def question_text(names: Names, view: View) -> str:
    """As full a prompt as fits on one line."""
    step = view.question
    if step is None:
        return ""
    say, player = names.say, names.players[step.seat]
    facts: dict[str, object] = {
        "player": player,
        "card": names.card(step.card or ""),
        **_battle_facts(names, view, step),
    }
    full = _choice(names, step) if step.name == "choose" else say(f"question.{step.name}", **facts)
    prompts = (full, say(f"question.{step.name}.brief", **facts))
    left = say("question.left", count=step.number) if _counts_down(step) else ""
    fitting = (prompt + left for prompt in prompts if cell_len(prompt + left) <= WIDEST_PROMPT)
    return next(fitting, say("question.briefest", player=player) + left)


def _counts_down(step: Step) -> bool:
    return isinstance(step.effect, Transfer) and step.effect.amount > 1


def _choice(names: Names, step: Step) -> str:
    say, effect = names.say, step.effect
    owner = "you" if step.owner() == step.seat else "opponent"
    if isinstance(effect, Transfer):
        route = effect.to if say.knows(f"question.card.{effect.to}") else "elsewhere"
        source = say(f"card.zone.{owner}", zone=say(f"word.zone.{effect.source}"))
        what = say(f"question.card.{route}", source=source, to=say(f"word.zone.{effect.to}"))
    else:
        assert isinstance(effect, UnitEffect)
        key = f"question.unit.{effect.do}"
        direction = effect.to if isinstance(effect, MoveEnergy) else ""
        what = say(
            say.first_known(f"{key}.{direction}", key, "question.unit.other"), unit=say(f"question.whose_unit.{owner}")
        )
    return say("question.choose", player=names.players[step.seat], card=names.card(step.card or ""), what=what)


def _battle_facts(names: Names, view: View, step: Step) -> dict[str, object]:
    """The names of the asked player's LBX and of its Attack Function, where there are such."""
    side = view.sides[step.seat]
    battle = side.battle if isinstance(side, LbxSide) else None
    function = names.cards[battle].function if battle else None
    return {
        "lbx": names.card(battle or "LBX"),
        "function": function.name if function else names.say("word.step.function"),
    }


def move_text(names: Names, move: Move, view: View) -> str:
    """A label for any move that can be written, legal or not."""
    say, step = names.say, view.question or Step("")
    facts = _battle_facts(names, view, step)
    has_units = isinstance(view.sides[step.seat], MusumeSide)
    variant = step.name
    if move.kind == "function":
        facts["cards"] = names.card_list(move.args)
        variant = "" if move.args else "free"
    elif move.kind == "choose" and isinstance(step.effect, UnitEffect) and move.args[0] in PLACES:
        facts["card"] = names.unit(view, step.owner(), move.args[0])
    else:
        for slot, argument in zip(NOTATION[move.kind], move.args, strict=True):
            if slot == "ID":
                facts["card"] = names.card(argument)
            elif slot == "PLACE":
                facts["unit"] = names.unit(view, step.seat, argument) if has_units else argument
            else:
                facts["count"] = int(argument)
    if move.kind == "skill":
        skills, number = names.skills(view, step.seat) if has_units else [], int(move.args[0])
        if 1 <= number <= len(skills):
            return skill_name(skills[number - 1], say)
    elif move == Move("extra", ("0",)):
        variant = "none"
    return say(say.first_known(f"move.{move.kind}.{variant}", f"move.{move.kind}"), **facts)
