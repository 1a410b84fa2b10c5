"""Games against the tournament's rivals."""

from danbo_tui.core.moves import CONCEDE
from danbo_tui.core.seats import P1, P2
from danbo_tui.formats.decks.decks import starters
from danbo_tui.text.translator import Translator
from danbo_tui.tournament.challenges import new_challenge
from danbo_tui.tournament.progress import load_ladder_progress, mark_beaten
from danbo_tui.tournament.rivals import LADDERS

RIVALS = {rival.id: rival for ladder in LADDERS.values() for rival in ladder}


def against(rival_id, player="Van", seed=1):
    """Not yet begun."""
    rival = RIVALS[rival_id]
    record = new_challenge(rival, player, starters(rival.game)[0], False, Translator("en"))
    record.seed = seed
    return record


def finished(rival_id, won, player="Van"):
    record = against(rival_id, player)
    record.play(record.begin().game, P2 if won else P1, CONCEDE)
    return record


def beat_first(count, game="lbx", player="Van"):
    for rival in LADDERS[game][:count]:
        mark_beaten(rival, player)


def beaten(game="lbx", player="Van"):
    return load_ladder_progress(game, player).beaten
