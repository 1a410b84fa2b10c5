"""Walks through a lesson without a screen, by every way that a learner could take."""

from collections import deque
from pathlib import Path

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.teach.lessons.coach import LEARNER, Coach, Phase
from danbo_tui.teach.lessons.course import shipped_lessons

LESSONS = {listed.id: listed.loaded for game in GAME_NAMES for listed in shipped_lessons(game)}


def tasks(loaded):
    """A coach at the start of each task."""
    for index, step in enumerate(loaded.scenario.lesson.steps):
        if step.goal:
            coach = Coach(loaded)
            assert coach.rehearse(until=index)
            yield coach


def tries(coach, longest=9):
    """The learner's moves and the coach afterwards, for each way of ending a task, the shortest first."""
    waiting, seen = deque([([], coach)]), set()
    while waiting:
        moves, before = waiting.popleft()
        for move in before.session.view.legal:
            after = before.double()
            after.session.play(LEARNER, move)
            after.run_on()
            if after.index != coach.index or after.phase is not Phase.TRYING:
                yield [*moves, move], after
            elif (state := (repr(after.outcome), *sorted([*moves, move]))) not in seen and len(moves) + 1 < longest:
                seen.add(state)
                waiting.append(([*moves, move], after))


def first_wrong_try(coach):
    """The moves of the shortest try that fails, or None for a task that can't be failed."""
    return next((moves for moves, after in tries(coach) if after.phase is Phase.WRONG), None)


def documented_lesson():
    page = (Path(__file__).parents[2] / "docs/lessons.md").read_text(encoding="utf-8")
    return page.split("```yaml\n")[1].split("```")[0]


def install_lesson(home, text, name="mine.yaml"):
    path = home / "lessons" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
