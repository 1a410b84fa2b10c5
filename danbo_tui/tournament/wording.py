"""What the app and the plain mode both say about a rival."""

from danbo_tui.hotseat.record import Record
from danbo_tui.text.translator import Translator
from danbo_tui.tournament.challenges import Challenge
from danbo_tui.tournament.progress import LadderProgress
from danbo_tui.tournament.rivals import LADDERS, Rival


def heading(progress: LadderProgress, player: str, say: Translator) -> str:
    ladder, game = LADDERS[progress.game], say(f"word.{progress.game}")
    if progress.next_rival is None:
        return say("tournament.heading.champion", game=game, player=player)
    beaten = sum(rival.id in progress.beaten for rival in ladder)
    return say("tournament.heading.so_far", game=game, beaten=beaten, count=len(ladder))


def place(rival: Rival, say: Translator) -> str:
    return say("tournament.place", number=rival.number, count=len(LADDERS[rival.game]))


def is_crowned(challenge: Challenge, record: Record) -> bool:
    """Whether this game has won the tournament."""
    return challenge.is_won(record) and challenge.rival.following is None and not record.from_replay


def parting_words(challenge: Challenge, record: Record, say: Translator) -> str:
    if record.winner == "draw":
        return say("tournament.after_a_draw")
    return challenge.rival.text("lost" if challenge.is_won(record) else "won", say)


def idea_title(rival: Rival, say: Translator) -> str:
    return say("tournament.idea", topic=rival.text("topic", say), rule=rival.rule)


def what_a_win_means(challenge: Challenge, record: Record, say: Translator) -> str:
    rival, following = challenge.rival, challenge.rival.following
    if record.from_replay:
        return say("tournament.not_counted")
    if following is None:
        return say("tournament.all_beaten", player=challenge.challenger.name, count=len(LADDERS[rival.game]))
    return say("tournament.up_next", rival=following.text("name", say), style=following.text("style", say))
