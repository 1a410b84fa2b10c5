"""The Soukou Musume moments that both watch: a skill, its damage, a judgement and a wreck."""

from collections.abc import Sequence
from dataclasses import dataclass

from danbo_tui.musume.events import JudgementEnded, JudgementRound, JudgementStarted, SkillUsed, Struck, Wrecked
from danbo_tui.musume.state import MAIN
from danbo_tui.present.musume.table_model import MusumeTableModel
from danbo_tui.present.prompt import Banner, GamePicture
from danbo_tui.present.styled import SEAT_COLORS
from danbo_tui.text.musume.cards import skill_name


@dataclass(frozen=True)
class SkillDamage(GamePicture):
    event: Struck


@dataclass(frozen=True)
class JudgementRounds(GamePicture):
    rounds: Sequence[JudgementRound]
    """Those of the latest judgement, so far."""


MusumePicture = SkillDamage | JudgementRounds


def latest_moment(model: MusumeTableModel) -> MusumePicture | Banner | None:
    if not model.moments:
        return None
    say, events = model.say, [moment.event for moment in model.moments]
    match event := events[-1]:
        case JudgementStarted() | JudgementRound() | JudgementEnded():
            start = max(index for index, each in enumerate(events) if isinstance(each, JudgementStarted))
            return JudgementRounds([each for each in events[start:] if isinstance(each, JudgementRound)])
        case SkillUsed():
            user = model.as_of(SkillUsed).sides[event.seat].units[MAIN]
            return Banner(skill_name(event.skill, say), SEAT_COLORS[event.seat], "", user.card, user.state, event.seat)
        case Struck():
            return SkillDamage(event)
        case Wrecked():
            wreck = model.as_of(Wrecked).sides[event.seat].units[event.place]
            return Banner(
                say("word.state.wrecked"),
                "$error",
                model.narrator.card(wreck.card),
                wreck.card,
                wreck.state,
                event.seat,
            )
    return None
