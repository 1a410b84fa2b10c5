"""What is said about a rival, before a game and after it."""

from danbo_tui.hotseat.record import Record
from danbo_tui.text.translator import Translator
from danbo_tui.tournament import wording
from danbo_tui.tournament.challenges import challenge_in
from danbo_tui.tournament.rivals import Rival


def opening_lines(record: Record, say: Translator) -> list[str]:
    """Nothing, unless a game against a rival is just starting."""
    challenge = challenge_in(record.game, record.players)
    if challenge is None or record.moves:
        return []
    rival = challenge.rival
    style = say("tournament.labelled", label=say("tournament.fact.style"), value=rival.text("style", say))
    return [_speech(rival, rival.text("greeting", say), say), style]


def closing_lines(record: Record, say: Translator) -> list[str]:
    """Nothing, unless the game was against a rival."""
    challenge = challenge_in(record.game, record.players)
    if challenge is None:
        return []
    rival = challenge.rival
    lines = [_speech(rival, wording.parting_words(challenge, record, say), say)]
    if wording.is_crowned(challenge, record):
        lines.append(say("tournament.result.champion", player=challenge.challenger.name))
    if challenge.is_won(record):
        return [*lines, wording.what_a_win_means(challenge, record, say)]
    return [*lines, say("tournament.labelled", label=wording.idea_title(rival, say), value=rival.text("idea", say))]


def _speech(rival: Rival, words: str, say: Translator) -> str:
    return say("tournament.says", rival=rival.text("name", say), words=words)
