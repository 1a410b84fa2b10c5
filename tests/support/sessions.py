"""Records and sessions on the rule cases' cards, and a clock that the test turns."""

from functools import cache

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import read_move
from danbo_tui.formats.cards.card_sets import read_card_set
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Options, Player, Record
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.text.narrator import Narrator
from danbo_tui.text.translator import Translator
from tests.support.games import TESTS

PEOPLE = (Player("Van"), Player("Kaz"))
AGAINST_A_BOT = (Player("Van"), Player("Kaz", bot="normal"))


class Clock:
    """Stands still, or with `step` moves on by that much each time that it is read."""

    def __init__(self, step=0.0):
        self.now, self.step = 0.0, step

    def __call__(self):
        self.now += self.step
        return self.now


@cache
def case_cards(game):
    return dict(read_card_set(TESTS / "conformance" / f"{game}-cards.yaml").cards)


def record_at(game, players=PEOPLE, options=None, cards=None, **position):
    cards = cards or case_cards(game)
    written = GAMES[game].written_position.model_validate(position)
    matchup = Matchup.of(cards, written.p1.deck_list(), written.p2.deck_list(), written.card_ids())
    return Record(game, matchup, players, 0, position=written, options=options or Options())


def lbx_record(p1=(), p2=(), **more):
    side = {"deck": ["12 LOW"]}
    return record_at(
        "lbx", p1={**side, "hand": ["HIGH", "BOOST"], **dict(p1)}, p2={**side, "hand": ["MID"], **dict(p2)}, **more
    )


def musume_record(p1=(), p2=(), **more):
    """Van's turn 3, each with a unit in reserve."""
    side = {"deck": ["12 ROCK"], "main": {"unit": "GUN"}, "reserve": [{"unit": "LANCE"}]}
    return record_at("musume", turn=3, p1={**side, **dict(p1)}, p2={**side, **dict(p2)}, **more)


def seated(record, **more):
    session = Session(record, **more)
    session.skip()
    return session


def carry_on(session):
    """Goes through frames, pauses and a curtain to the next question. Returns how many curtains were lifted."""
    while session.awaiting in (Awaiting.SHOWING, Awaiting.PAUSED):
        session.move_on()
        session.skip()
    curtains = int(session.awaiting is Awaiting.CURTAIN)
    session.lift()
    return curtains


def make(session, *moves):
    """Makes each move for whoever is asked, and shows its frames. Returns how many curtains were lifted."""
    curtains = 0
    for move in moves:
        curtains += carry_on(session)
        session.play(session.decider, read_move(move))
        session.skip()
    return curtains


def drawn_game():
    """An LBX game in which each player loses their last card, and nobody fights in the extra turn."""
    side = {"deck": ["LOW"], "hand": ["LOW"]}
    session = seated(lbx_record(side, side))
    make(session, "play LOW", "play LOW")
    while session.record.winner is None:
        make(session, "pass")
    return session.record


def told(session):
    narrator = Narrator(Translator("en"), session.record.matchup.cards, ("Van", "Kaz"))
    return [line.text for line in session.log.lines(narrator)]
