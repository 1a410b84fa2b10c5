"""`--plain`: a whole game or match as lines of text with numbered choices, for screen readers and pipes."""

from contextlib import suppress

from danbo_tui.hotseat.next_game import NextGame
from danbo_tui.hotseat.record import Record
from danbo_tui.hotseat.session import Session
from danbo_tui.plain.between_games import ask_for_next_game, match_score, match_standing
from danbo_tui.plain.console import Console, Leaving, quoted_path
from danbo_tui.plain.game import PlainGame
from danbo_tui.present.notices import why_not_saved
from danbo_tui.score.standing import standing
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.storage.settings import load_settings
from danbo_tui.text.translator import Translator


def play_plain(record: Record, say: Translator, ascii: bool, save: SaveFile | None = None) -> int:
    """Plays a new game, or with its `save` one that goes on, and the rest of its match. Returns the exit status."""
    console, save, reminders = Console(ascii), save or SaveFile(), load_settings().reminders
    session = Session(record, save.write, reminders=reminders)
    status = 0
    try:
        with console.leaving_on_signals():
            while True:
                if following := NextGame.awaited_by(session.record):
                    if session.record is record:
                        console.show(match_score(record, record.score, say))
                    chosen = ask_for_next_game(following, console, say)
                    with console.undisturbed():
                        session = Session(chosen, save.write, reminders=reminders)
                _play(session, console, say)
                if not (following := NextGame(session.record)).match_goes_on:
                    break
                _finish(session, save, console, say)
                with console.undisturbed():
                    save = SaveFile()
                    session = Session(following.placeholder(say), save.write)
    except BaseException as stop:
        # Whatever stopped the game, no hand stays on the screen. The terminal itself may have gone.
        with suppress(OSError):
            console.clear()
        if not isinstance(stop, Leaving):
            raise
        status = stop.status
    _finish(session, save, console, say)
    return status or int(session.save_error is not None)


def _play(session: Session, console: Console, say: Translator) -> None:
    record = session.record
    p1, p2 = (player.billing(say) for player in record.players)
    console.show(say("plain.title", game=say(f"word.{record.game}"), p1=p1, p2=p2), say("plain.welcome"))
    if record.options.best_of > 1:
        console.show(match_score(record, record.score, say))
    if session.mended:
        console.show(say("session.mended"))
    PlainGame(session, say, console).run()
    if record.options.best_of > 1:
        console.show(*match_standing(NextGame(record), say))
    if so_far := standing(record.players, say):
        console.show(say("plain.all_games", standing=so_far))


def _finish(session: Session, save: SaveFile, console: Console, say: Translator) -> None:
    if session.save_error:
        session.save()
    console.show(_farewell(session, save, say))


def _farewell(session: Session, save: SaveFile, say: Translator) -> str:
    if error := session.save_error:
        return say("plain.lost", reason=why_not_saved(error))
    if save.path is None:
        return ""
    return say("plain.finished" if session.record.winner else "plain.saved", file=quoted_path(save.path))
