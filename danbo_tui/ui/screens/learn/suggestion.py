"""Learn's lines that depend on the learner: the next step, the tournament, and their own mistakes."""

from collections.abc import Callable
from datetime import date
from functools import partial

from textual.content import Content

from danbo_tui.core.words import GameName
from danbo_tui.storage.mistakes import Mistake, load_mistakes
from danbo_tui.teach.next_step import BotStep, ExerciseStep, next_step
from danbo_tui.tournament.progress import load_ladder_progress
from danbo_tui.tournament.rivals import Rival
from danbo_tui.ui.screens.learn.lists import listed_exercise
from danbo_tui.ui.screens.learn.mistakes import MistakesScreen
from danbo_tui.ui.screens.learn.retry import practise
from danbo_tui.ui.screens.names import player_name
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.widgets.menu import Choice


def next_step_choice(page: Page[None]) -> Choice:
    say, step = page.say, next_step(date.today())
    game = say(f"word.{step.game}")
    run: Callable[[], object]
    match step:
        case Mistake():
            what, detail = say("practice.step.mistake", game=game), say("practice.about")
            run = partial(practise, page, step)
        case Rival():
            what = say("tournament.step", game=game, rival=step.text("name", say), number=step.number)
            detail, run = say("tournament.about"), partial(page.router.open_tournament, step.game)
        case BotStep():
            what = say("practice.step.bot", game=game, level=say(f"word.bot.{step.level}"))
            detail, run = say("practice.step.bot_detail"), partial(page.router.open_setup, step.game, bot=step.level)
        case ExerciseStep():
            listed = listed_exercise(step.game, step.kind, step.id, say)
            what = say("practice.step.exercise", game=game, place=listed.label(say), title=listed.exercise.title)
            detail, run = listed.exercise.about, lambda: page.app.push_screen(listed.screen())
    return Choice(Content.assemble((say("practice.step.label"), "bold $accent"), (what, "bold")), run, detail=detail)


def tournament_choice(page: Page[None], game: GameName) -> Choice:
    say, beaten = page.say, load_ladder_progress(game, player_name(page.danbo, 0)).beaten
    title, note = say("tournament.title", game=say(f"word.{game}")), say("tournament.count", count=len(beaten))
    return Choice(title, partial(page.router.open_tournament, game), note if beaten else "", say("tournament.about"))


def mistakes_choice(page: Page[None]) -> Choice:
    say, kept = page.say, load_mistakes()
    note = say("practice.waiting", count=len(kept.waiting)) if kept.waiting else ""
    detail = say("practice.about")
    if kept.trouble:
        note, detail = f"! {say('practice.file.label')}", kept.trouble.text(say)
    return Choice(say("practice.title"), lambda: page.app.push_screen(MistakesScreen()), note, detail)
