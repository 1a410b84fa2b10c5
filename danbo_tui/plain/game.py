"""One game in lines of text: what is asked at each stop, and what a typed line means."""

from collections.abc import Callable, Iterator
from functools import partial

from danbo_tui.bots.players import choose
from danbo_tui.core.adjust_notation import ADJUST
from danbo_tui.core.by_hand import is_stop
from danbo_tui.core.moves import CONCEDE, PLACES, Move, Refusal, UnreadableMove, read_move, read_seated_move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEAT_NAMES, Seat, other
from danbo_tui.core.view import Offer
from danbo_tui.core.words import fold
from danbo_tui.formats.problems import shortened
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.plain import lookups
from danbo_tui.plain.announcer import ChangeAnnouncer, spoken
from danbo_tui.plain.asking import is_command
from danbo_tui.plain.by_hand import numbered, stop_menu
from danbo_tui.plain.console import Console, Leaving
from danbo_tui.plain.games import PLAIN_PRESENTERS
from danbo_tui.plain.menus import Answer, MakeMove, NumberedMenu, group_label
from danbo_tui.plain.rival_lines import closing_lines, opening_lines
from danbo_tui.present.adjust_menus import AdjustMenus
from danbo_tui.present.notices import hint_words
from danbo_tui.present.options import looked_at, most_telling
from danbo_tui.present.summary import GameSummary
from danbo_tui.present.table_model import TableModel
from danbo_tui.teach.lessons.course import is_coached_game, note_finished_game
from danbo_tui.teach.slips import Situation, find_slip, needs_no_look, stop_or_propose
from danbo_tui.text.cards import plain_text
from danbo_tui.text.translator import Translator
from danbo_tui.tournament.challenges import bot_task, note_victory

YES, NO = ("y", "yes", "はい"), ("n", "no", "いいえ")
MOST_NAMED = 2
"""A reason that holds for more moves than this is given without them."""


class PlainGame:
    def __init__(self, session: Session, say: Translator, console: Console) -> None:
        self.session, self.record, self.say, self.console = session, session.record, say, console
        self.narrator = self.record.narrator(say)
        self.announcer = ChangeAnnouncer(session, self.narrator, console)
        self._menu = NumberedMenu("", ())
        self._asked: Seat | None = None
        # Each command takes the rest of its line. Its words and its help are among the `plain.command` messages.
        self._commands: dict[str, Callable[[str], NumberedMenu | None]] = {
            "table": self._table, "hand": self._hand, "hide": self._hide, "inspect": self._inspect, "rule": self._rule,
            "log": self._log, "hint": self._hint, "undo": self._undo, "again": self._again, "concede": self._concede,
            "adjust": self._adjust, "help": self._help, "quit": self._quit,
        }  # fmt: skip

    def run(self) -> None:
        """Plays to the game's end. Raises Leaving."""
        session = self.session
        self.console.show(*opening_lines(self.record, self.say))
        while True:
            while session.pause or session.awaiting is Awaiting.SHOWING:
                session.move_on()
                session.skip()
            self.announcer.catch_up()
            if session.awaiting is Awaiting.OVER:
                self._finish()
                return
            if session.awaiting is Awaiting.BOT:
                self._let_bot_move()
            elif not self._pass_if_forced():
                menus = {Awaiting.CURTAIN: self._curtain, Awaiting.ASKING: self._question, Awaiting.QUERY: self._query}
                self._ask(menus[session.awaiting]())

    def _finish(self) -> None:
        record, say = self.record, self.say
        with self.console.undisturbed():
            note_finished_game(record)
            trouble = note_victory(record)
        self.console.show(*GameSummary(record).sentences(say), *closing_lines(record, say))
        if trouble:
            self.console.show(trouble.text(say))
        if is_coached_game(record):
            self.console.show(say("tournament.after_the_course"))

    def _change(self, change: Callable[..., None], *arguments: object) -> None:
        with self.console.undisturbed():
            change(*arguments)

    def _pass_if_forced(self) -> bool:
        with self.console.undisturbed():
            return self.session.pass_if_forced()

    def _propose(self, move: Move) -> None:
        session, slip = self.session, None
        if self.record.is_coached and not needs_no_look(situation := Situation.of(session), move):
            slip = find_slip(situation, move, lookups.hint(session.view, self.record))
        self._change(stop_or_propose, session, move, slip)

    def _let_bot_move(self) -> None:
        level, view, seed = bot_task(self.record, self.session.bot_view())
        self._change(self.session.play, self._decider, choose(level, view, self.record.matchup, Rng(seed)))

    @property
    def _decider(self) -> Seat:
        assert self.session.decider is not None
        return self.session.decider

    # What is asked

    def _curtain(self) -> NumberedMenu:
        say, names, seat = self.say, self.narrator.players, self._decider
        self.announcer.table(self.announcer.model())
        question = say("plain.curtain", player=names[seat], other=names[other(seat)])
        back = say("app.back") if self.session.looking else ""
        return NumberedMenu(question, [Answer(say("table.show_hand"), self.session.lift)], back=back)

    def _question(self) -> NumberedMenu:
        model = self.announcer.model()
        question, game = model.question, PLAIN_PRESENTERS[self.record.game]
        self.announcer.table(model)
        if question.private or self.session.looking or question.name in game.questions_with_hand:
            self.announcer.hand(model)
        self.announcer.notes()
        menu = stop_menu(model, self._propose) if is_stop(question) else question_menu(model, self._propose)
        if self.session.can_adjust:
            menu = menu._replace(choices=[*menu.choices, Answer(self.say("move.adjust"), partial(self._adjust, ""))])
        if model.hands[question.seat] is None:
            menu = menu._replace(choices=[*menu.choices, Answer(self.say("session.look"), self.session.look)])
        return self._with_ready_cards(menu)

    def _with_ready_cards(self, menu: NumberedMenu) -> NumberedMenu:
        """Adds the choices that mark a card in private, or the one that plays it on the table."""
        say, session, choices, notes = self.say, self.session, list(menu.choices), list(menu.notes)
        for card_id in (card_id for card_id, refusal in session.ready.choices(session.view).items() if not refusal):
            card, is_ready = self.narrator.card(card_id), card_id == session.ready.card(session.view)
            label = say("session.ready.unmark" if is_ready else "session.ready.make", card=card)
            choices.append(Answer(label, partial(session.ready.toggle, session.view, card_id)))
            if is_ready:
                notes.append(say("session.ready.named", card=card))
        if session.ready.is_offered(session.view):
            choices.append(Answer(say("session.ready.use"), partial(self._change, session.play_ready_card)))
        if session.nothing_ready:
            notes.append(say("session.ready.none"))
        return menu._replace(choices=choices, notes=notes)

    def _query(self) -> NumberedMenu:
        assert self.session.query is not None
        question, reasons, yes, no, advice = self.session.query.wording(self.narrator)
        answer = partial(self._change, self.session.answer)
        choices = [Answer(yes, partial(answer, True)), Answer(no, partial(answer, False))]
        return NumberedMenu(question, choices, [*reasons, advice] if advice else reasons)

    def _ask(self, first: NumberedMenu) -> None:
        """Returns once the session may have changed."""
        hand_over = self._asked not in (None, self._decider)
        if hand_over or self.session.awaiting is not Awaiting.ASKING:
            self.console.settle()
        self._asked = self._decider
        menu: NumberedMenu | None = first
        while menu is not None:
            if menu is not self._menu:
                self._menu = menu
                self.console.show(*menu.lines())
            menu = self._answer(self.console.read())

    # What is answered

    def _answer(self, line: str) -> NumberedMenu | None:
        word, _, rest = fold(line).partition(" ")
        awaiting, menu = self.session.awaiting, self._menu
        at_curtain = awaiting is Awaiting.CURTAIN and menu.choices[0].run == self.session.lift
        if not word:
            # At a keyboard a bare Enter may be a held one. Space lifts a curtain, as it does in the app.
            return menu.choices[0].run() if at_curtain and (line or not self.console.at_keyboard) else menu
        if not rest and word.removesuffix(".").isdecimal():
            return self._pick(int(word.removesuffix(".")[:9]))
        if awaiting is Awaiting.QUERY and word in (*YES, *NO):
            self._change(self.session.answer, word in YES)
            return None
        if word == ADJUST and rest:
            return self._written_move(line, word)
        for name, command in self._commands.items():
            if is_command(word, name):
                return command(rest)
        return self._written_move(line, word)

    def _stay(self, *lines: str) -> NumberedMenu:
        self.console.show(*lines)
        return self._menu

    def _pick(self, number: int) -> NumberedMenu | None:
        menu = self._menu
        if 1 <= number <= len(menu.choices):
            return menu.choices[number - 1].run()
        if number or not menu.back:
            return self._stay(self.say("plain.no_such_choice", count=len(menu.choices)))
        if self.session.awaiting is Awaiting.CURTAIN:
            self.session.hide()
        return None

    def _written_move(self, line: str, first_word: str) -> NumberedMenu | None:
        say, session = self.say, self.session
        try:
            seat, move = read_seated_move(line) if first_word in SEAT_NAMES else (self._decider, read_move(line))
        except UnreadableMove as error:
            key = "problem.move_usage" if error.usage else "plain.unknown"
            return self._stay(say(key, move=shortened(line.strip()), usage=error.usage))
        question = session.view.question
        assert question is not None
        if move == CONCEDE and seat in session.people:
            session.offer_concession(seat)
            return None
        if session.awaiting is Awaiting.QUERY:
            return self._stay(say("plain.no_such_choice", count=len(self._menu.choices)))
        if seat != question.seat:
            return self._stay(self.narrator.refusal(Refusal(question.rule, "out_of_turn")))
        # On the table, even a refusal would tell both players whether the card is in the hand.
        if session.eyes != seat and (session.awaiting is Awaiting.CURTAIN or session.needs_hand(move)):
            return self._behind_the_curtain(line)
        move = self._as_spelled(move)
        if refusal := session.refusal(move):
            return self._stay(self.narrator.refusal(refusal))
        self._propose(move)
        return None

    def _behind_the_curtain(self, line: str) -> NumberedMenu | None:
        """A script's move lifts the curtain itself. A person is asked to."""
        if self.console.at_keyboard:
            return self._stay(self.say("plain.hand_first"))
        if self.session.awaiting is Awaiting.ASKING:
            self.session.look()
        self.session.lift()
        self.console.hold_back(line)
        return None

    def _as_spelled(self, move: Move) -> Move:
        """Card ids may be typed in any letter case and width."""
        spellings = {fold(word): word for word in (*PLACES, *self.narrator.cards)}
        return read_move(" ".join((move.kind, *(spellings.get(fold(word), word) for word in move.args))))

    # The commands

    def _table(self, words: str) -> NumberedMenu:
        self.announcer.table(self.announcer.model(), whole=True)
        return self._menu

    def _hand(self, words: str) -> NumberedMenu | None:
        session = self.session
        if session.eyes is not None:
            self.announcer.hand(self.announcer.model(), whole=True)
            return self._menu
        if session.awaiting is not Awaiting.ASKING:
            return self._again(words)
        session.look()
        return None

    def _hide(self, words: str) -> NumberedMenu | None:
        if not self.session.curtains or self.session.eyes is None:
            return self._stay(self.say("plain.nothing_to_hide"))
        self.session.hide()
        return None

    def _inspect(self, words: str) -> NumberedMenu:
        model = self.announcer.model()
        if words:
            return self._stay(*lookups.inspected(model, self.record, words))
        return lookups.places_menu(model, self.record, self.console.show)

    def _rule(self, words: str) -> NumberedMenu:
        question = self.session.view.question
        assert question is not None
        return self._stay(*lookups.rule_lines(words or question.rule, self.record.game, self.say))

    def _log(self, words: str) -> NumberedMenu:
        lines = self.session.log.lines(self.narrator)
        return self._stay(*spoken(lines[-int(words[:9]) :] if words.isdecimal() else lines))

    def _hint(self, words: str) -> NumberedMenu:
        session = self.session
        if session.advises:
            session.hinted = lookups.hint(session.view, self.record)
            return self._stay(str(hint_words(session.hinted, session.view, self.record, self.narrator)))
        return self._stay(self.say("plain.hint_is_private" if session.wants_advice else "plain.no_hints"))

    def _undo(self, words: str) -> NumberedMenu | None:
        say, session, names = self.say, self.session, self.narrator.players
        choices = [
            Answer(say("session.undo_of", player=names[way.undo.seat]), partial(self._change, session.undo, way))
            for way in session.ways_back()
        ]
        if len(choices) > 1:
            return NumberedMenu(say("table.undo_whose"), choices, back=say("app.back"))
        return choices[0].run() if choices else self._stay(say("plain.nothing_to_undo"))

    def _again(self, words: str) -> NumberedMenu:
        return self._stay(*self._menu.lines())

    def _concede(self, words: str) -> None:
        self.session.offer_concession(self._decider)

    def _adjust(self, words: str) -> NumberedMenu:
        if not self.session.can_adjust:
            return self._stay(self.say("by_hand.not_now" if self.record.matchup.by_hand else "refusal.nothing_by_hand"))
        menu = AdjustMenus(self.announcer.model(), self.record.matchup).first()
        return numbered(menu, self.say, self._propose, self.session.look)

    def _help(self, words: str) -> NumberedMenu:
        say = self.say
        commands = (
            say("plain.detailed", label=say(f"plain.command.{name}.words").replace(" ", say("word.comma")),
                details=say(f"plain.command.{name}.help"))
            for name in self._commands
            if name != ADJUST or self.record.matchup.by_hand
        )  # fmt: skip
        return self._stay(say("plain.help"), *(f"  {line}" for line in commands))

    def _quit(self, words: str) -> None:
        raise Leaving


def question_menu(model: TableModel, make: MakeMove) -> NumberedMenu:
    """Moves that differ only in the unit or the payment are one choice, which leads to a second step."""
    game = PLAIN_PRESENTERS[model.view.game]
    places = {kind: place for place, kind in enumerate(game.last_kinds)}
    groups: dict[tuple[str, ...], list[Offer]] = {}
    for offer in sorted(model.offers, key=lambda offer: places.get(offer.move.kind, -1)):
        first_card = () if offer.move.kind in game.grouped_kinds else offer.move.args[:1]
        groups.setdefault((offer.move.kind, *first_card), []).append(offer)
    choices, refused = [], []
    for offers in groups.values():
        if (refusal := most_telling(offers, game.weak_reasons)) is None:
            choices += game.choices(model, [offer for offer in offers if not offer.refusal], make)
        elif any(offer.refusal and offer.refusal.reason not in game.unspoken_reasons for offer in offers):
            refused.append((offers[0].move, refusal))
    seen = (plain_text(model.card(card_id), model.say) for card_id in looked_at(model))
    return NumberedMenu(model.narrator.question(model.view), choices, [*seen, *_not_now(model, refused)])


def _not_now(model: TableModel, refused: list[tuple[Move, Refusal]]) -> Iterator[str]:
    """Each reason once. Where it names its card, or holds for many moves, it speaks for itself."""
    say, narrator = model.say, model.narrator
    labels: dict[str, list[str]] = {}
    for move, refusal in refused:
        reason = narrator.refusal(refusal)
        moves = labels.setdefault(reason, [])
        if not any(narrator.card(word) in reason for word in move.args if word in narrator.cards):
            moves.append(group_label(model, move))
    for reason, moves in labels.items():
        labelled = say("plain.detailed", label=say("word.comma").join(moves), details=reason)
        yield say("plain.not_now", what=labelled if 0 < len(moves) <= MOST_NAMED else reason)
