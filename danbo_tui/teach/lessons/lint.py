"""Finds what would go wrong in a lesson that is well formed, before a learner does."""

from collections.abc import Iterator

from rich.cells import cell_len

from danbo_tui.core.moves import PLACES
from danbo_tui.core.positions import Path
from danbo_tui.core.seats import SEAT_NAMES
from danbo_tui.formats.problems import Problem, in_order, nearest, shortened
from danbo_tui.formats.scenarios.expectations import mismatches
from danbo_tui.formats.scenarios.scenarios import Loaded, run_scenario
from danbo_tui.formats.validation import Findings
from danbo_tui.teach.games import TEACHING
from danbo_tui.teach.lessons.coach import Coach
from danbo_tui.teach.lessons.model import ANYTHING, Lesson, LessonPlan, Outcome, Remark

# In cells. At 80x24 a task has three lines above the hand, and other words can have the hand's lines too.
LONGEST_TASK = 200
LONGEST_REMARK = 480


def lint_lesson(loaded: Loaded[Lesson]) -> list[Problem]:
    findings, plan = Findings(loaded.document), loaded.scenario.lesson
    findings.problems += [failure for failure in run_scenario(loaded).failures if failure.key == "refused"]
    own_zones = TEACHING[loaded.scenario.game].zones
    zones = [f"{side}{zone}" for side in ("", *(f"{seat}." for seat in SEAT_NAMES)) for zone in own_zones]
    for path, remark, longest in remarks(plan):
        if (length := max(cell_len(remark.say.en), cell_len(remark.say.ja))) > longest:
            findings.add("lesson_wordy", (*path, "say"), length=length, limit=longest)
        for zone in (zone for zone in remark.show if zone not in zones):
            choices = ", ".join(own_zones)
            findings.add("unknown_word", (*path, "show"), nearest(zone, zones), value=zone, choices=choices)
    for path, pattern in _patterns(plan):
        for word in pattern.split()[1:]:
            if not (word in loaded.cards or word in (ANYTHING, *PLACES) or word.isdecimal()):
                findings.add("unknown_card", path, nearest(word, loaded.cards), card=shortened(word))
    if not findings.problems:
        _rehearse(loaded, findings)
    return in_order(findings.problems)


def _rehearse(loaded: Loaded[Lesson], findings: Findings) -> None:
    coach = Coach(loaded)
    solved = coach.rehearse()
    # Only an outcome says which keys an outcome may have.
    for path, expected in _outcomes(coach.plan):
        for fault in (fault for fault in mismatches(expected, coach.outcome) if fault.problem == "unknown_key"):
            meant = nearest(str(fault.path[-1]), str(fault.facts["choices"]).split(", "))
            findings.add(fault.problem, (*path, *fault.path), meant, **fault.facts)
    if not solved and not findings.problems:
        path = ("lesson", "steps", coach.index)
        findings.add("lesson_unsolved", (*path, "solution"), made=", ".join(map(str, coach.made)) or "-")
        for fault in mismatches(coach.step.goal[0], coach.outcome):
            findings.add(fault.problem, (*path, "goal", *fault.path), **fault.facts)


def remarks(plan: LessonPlan) -> Iterator[tuple[Path, Remark, int]]:
    """Everything that the coach can say, in order, with its place in the file and how long it may be."""
    for index, step in enumerate(plan.steps):
        path = ("lesson", "steps", index)
        yield path, step, LONGEST_TASK if step.goal else LONGEST_REMARK
        for key, longest in (("cues", LONGEST_TASK), ("mistakes", LONGEST_REMARK), ("then", LONGEST_REMARK)):
            yield from (((*path, key, number), remark, longest) for number, remark in enumerate(getattr(step, key)))


def _patterns(plan: LessonPlan) -> Iterator[tuple[Path, str]]:
    yield from ((("lesson", "opponent"), pattern) for pattern in plan.opponent)
    for index, step in enumerate(plan.steps):
        yield from ((("lesson", "steps", index, "solution"), pattern) for pattern in step.solution)
        for number, mistake in enumerate(step.mistakes):
            path = ("lesson", "steps", index, "mistakes", number)
            yield from ((path, pattern) for pattern in (mistake.move, mistake.without) if pattern)


def _outcomes(plan: LessonPlan) -> Iterator[tuple[Path, Outcome]]:
    for index, step in enumerate(plan.steps):
        yield from ((("lesson", "steps", index, "goal"), goal) for goal in step.goal)
        for number, mistake in enumerate(step.mistakes):
            yield ("lesson", "steps", index, "mistakes", number, "outcome"), mistake.outcome
