"""What the prompt panel says about the option under the cursor."""

from collections.abc import Sequence

from danbo_tui.core.seats import P1
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.options import card_words
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.present.styled import Words, joined, styled
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.screens.table.prompt_layout import DetailLines
from danbo_tui.ui.widgets.lines import Lines, wrap_all, wrapped_height
from danbo_tui.ui.widgets.styled import to_content

_BETWEEN = styled(" │ ", "$cardboard-dark")


def detail_lines(model: TableModel, prompt: Prompt, option: Option | None, width: int, most: int) -> Lines:
    """In full if that fits in `most` lines, and otherwise in brief, however many lines that takes."""
    full = wrap_all(map(to_content, _full(model, prompt, option)), width)
    return full if len(full) <= most else wrap_all([to_content(_brief(model, prompt, option))], width)


def tallest(model: TableModel, prompt: Prompt, width: int) -> DetailLines:
    options = None, *prompt.options
    brief = max(wrapped_height([str(_brief(model, prompt, option))], width) for option in options)
    full = max(wrapped_height(map(str, _full(model, prompt, option)), width) for option in options)
    return DetailLines(min(brief, full), full)


def _full(model: TableModel, prompt: Prompt, option: Option | None) -> Sequence[Words]:
    lines = [line for line in option.detail if line] if option else []
    if option and option.refusal:
        lines.insert(0, styled(f"× {model.narrator.refusal(option.refusal)}", "$warning"))
    return lines or prompt.notes


def _brief(model: TableModel, prompt: Prompt, option: Option | None) -> Words:
    """All on one line, with a card's facts in place of its rules."""
    faces = [option.face] if option and option.face else [face for face in prompt.faces if face.picked]
    asking = model.view.question.card if model.view.question else None
    card_ids = filter(None, (asking, *(face.card.id for face in faces if face.card)))
    shorter: dict[Words, Words] = {card_words(model, card_id): _facts(model, card_id) for card_id in card_ids}
    return joined(_BETWEEN, (shorter.get(part, part) for part in _full(model, prompt, option) if part))


def _facts(model: TableModel, card_id: str) -> Words:
    face = PRESENTERS[model.view.game].face(model, model.decider or P1, card_id)
    return joined(_BETWEEN, [styled(model.narrator.card(card_id), "bold"), *(fact.text for fact in face.facts)])
