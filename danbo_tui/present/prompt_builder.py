"""The prompt for whatever the session is waiting for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from danbo_tui.core.adjust_notation import ADJUST
from danbo_tui.core.by_hand import is_stop
from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat, other
from danbo_tui.hotseat.queries import TakeBack
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.hotseat.undo import WayBack
from danbo_tui.present.adjust_menus import AdjustMenus
from danbo_tui.present.by_hand import menu_prompt, stop_prompt, with_adjust_button
from danbo_tui.present.game_presenter import GamePresenter
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.options import hand_options
from danbo_tui.present.prompt import Banner, Curtain, Face, Option, Prompt
from danbo_tui.present.styled import SEAT_COLORS, styled
from danbo_tui.present.table_model import TableModel


@dataclass(frozen=True)
class PromptBuilder:
    session: Session
    model: TableModel
    go_on: Callable[[], None]
    """Called after an option has changed the session."""
    open_menu: Callable[[], None]

    @property
    def _game(self) -> GamePresenter[TableModel]:
        return PRESENTERS[self.model.view.game]

    def prompt(self) -> Prompt:
        builders = {
            Awaiting.PAUSED: self._paused,
            Awaiting.CURTAIN: self._curtain,
            Awaiting.ASKING: self._asking,
            Awaiting.QUERY: self._query,
            Awaiting.BOT: self._bot,
        }
        prompt = builders.get(self.session.awaiting, self.watching)()
        menu = Option(self.model.say("table.more"), self.open_menu, detail=prompt.notes)
        return prompt.with_buttons(menu) if prompt.options else prompt

    def _then_on(self, change: Callable[[], None]) -> Callable[[], None]:
        def run() -> None:
            change()
            self.go_on()

        return run

    def watching(self) -> Prompt:
        """The last thing that happened, with its picture. Without one, a hand that is in sight stays where it is."""
        model = self.model
        told = (model.narrator.event(*moment) for moment in reversed(model.moments))
        picture = self._game.picture(model)
        text = "…" if self._game.in_suspense(model) else next(filter(None, told), "")
        return Prompt(text, picture=picture, faces=() if picture else self._hand(), start=None)

    def _hand(self) -> list[Face]:
        eyes = self.session.eyes
        return [] if eyes is None else self._game.hand(self.model, eyes)

    def _paused(self) -> Prompt:
        model, say = self.model, self.model.say
        buttons = [Option(say("table.go_on"), self._then_on(self.session.move_on))]
        if self.session.pause == "both_look":
            sign = Banner(say("session.both_look"), "$cardboard")
            return Prompt(say("table.hand_is_hidden"), picture=sign, buttons=buttons)
        outcome = self._game.outcome(model)
        prompt = replace(self.watching(), faces=(), buttons=buttons, start=0)
        return replace(prompt, text=model.narrator.event(*outcome) or "") if outcome else prompt

    def _curtain(self) -> Prompt:
        """A curtain opens with no cursor, because a double or held Enter would go straight through one."""
        say, names, seat = self.model.say, self.model.narrator.players, self._decider
        buttons = [Option(say("table.show_hand"), self._then_on(self.session.lift), "space")]
        if self.session.looking:
            buttons.append(Option(say("app.back"), self._then_on(self.session.hide)))
        sign = Curtain(say("table.curtain", player=names[seat], other=names[other(seat)]))
        if self.session.pause:
            # The turn's summary keeps the picture's place, and the curtain shrinks to a line under it.
            line = styled(f"▒░▒░ {sign.words} ░▒░▒", f"bold {SEAT_COLORS[seat]}")
            return replace(self._paused(), buttons=buttons, notes=[line], start=None)
        return Prompt(say("table.pass_to", player=names[seat]), seat, picture=sign, buttons=buttons, start=None)

    @property
    def _decider(self) -> Seat:
        assert self.model.decider is not None
        return self.model.decider

    def _asking(self) -> Prompt:
        """Every question on the table also offers a look at the hand, whatever that hand holds."""
        question = self.model.question
        prompt = (
            stop_prompt(self.model) if is_stop(question) else self._off_wasteful_moves(self._game.prompt(self.model))
        )
        hand = self.model.hands[question.seat]
        if hand is None:
            return self._with_hand_hidden(self._with_ready_button(prompt))
        prompt = self._with_ready_marks(prompt)
        shows_the_hand = hand == tuple(option.card.id for option in prompt.cards if option.card)
        if question.private or shows_the_hand:
            return prompt
        return prompt.with_buttons(Option(self.model.say("session.look"), self._hand_prompt, "v"))

    def _off_wasteful_moves(self, prompt: Prompt) -> Prompt:
        """Moves the cursor's start on to the first legal move that isn't wasteful, if it lies on one that is."""
        moves = {
            index: option.does
            for index, option in enumerate(prompt.options)
            if isinstance(option.does, Move) and not option.refusal
        }
        if prompt.start is None or prompt.start not in moves:
            return prompt
        sound = (index for index, move in moves.items() if index >= prompt.start and not self.session.is_wasteful(move))
        return replace(prompt, start=next(sound, prompt.start))

    def _with_ready_marks(self, prompt: Prompt) -> Prompt:
        """Choosing a card that can be ready marks it, or takes its mark off."""
        say, choices, cards = self.model.say, self.session.ready.choices(self.model.view), list(prompt.cards)
        for index, option in enumerate(cards):
            if option.face is None or option.card is None or option.card.id not in choices:
                continue
            card_id, refusal = option.card.id, choices[option.card.id]
            if refusal:
                face = replace(option.face, dimmed=True, status=say("table.not_now"))
                cards[index] = replace(option, refusal=refusal, face=face)
                continue
            is_ready = card_id == self.session.ready.card(self.model.view)
            face = replace(
                option.face, dimmed=False, picked=is_ready, status=say("session.ready.mark") if is_ready else ""
            )
            about = styled(say("session.ready.is_ready" if is_ready else "session.ready.can_be"), "$secondary")
            toggle = self._then_on(partial(self.session.ready.toggle, self.model.view, card_id))
            cards[index] = replace(option, does=toggle, refusal=None, face=face, detail=(*option.detail, about))
        return replace(prompt, cards=cards)

    def _with_ready_button(self, prompt: Prompt) -> Prompt:
        session, say = self.session, self.model.say
        if not session.ready.is_offered(self.model.view):
            return prompt
        use = Option(say("session.ready.use"), self._then_on(session.play_ready_card), "s")
        if session.nothing_ready:
            # The cursor stays on the button, so that a double Enter doesn't pass.
            use = replace(use, detail=[styled(say("session.ready.none"), "$warning")])
            prompt = replace(prompt, start=len(prompt.options))
        return prompt.with_buttons(use)

    def _with_hand_hidden(self, prompt: Prompt) -> Prompt:
        say = self.model.say
        text = f"{say('session.both_look')} {prompt.text}" if self.session.just_hid else prompt.text
        look = Option(say("session.look"), self._then_on(self.session.look), "v")
        return replace(prompt, text=text, buttons=[*prompt.buttons, look])

    def _hand_prompt(self) -> Prompt:
        """The hand, for a question whose own cards are others."""
        cards = hand_options(self.model, self._decider, self._game.face)
        text = self.model.say("table.hand_of", player=self.model.narrator.players[self._decider])
        return Prompt(text, self._decider, cards=cards)

    def _query(self) -> Prompt:
        query = self.session.query
        assert query is not None
        question, reasons, yes, no, advice = query.wording(self.model.narrator)
        buttons = [
            Option(no, self._then_on(partial(self.session.answer, False)), "n"),
            Option(yes, self._then_on(partial(self.session.answer, True)), "y"),
        ]
        notes = [styled(f"! {reason}", "bold $warning") for reason in reasons]
        if advice:
            # The coach's words need the hand's place.
            return Prompt(question, query.seat, buttons=buttons, notes=[*notes, styled(advice, "$secondary")])
        # A take-back is put to the other player, so the asker's Enter mustn't land on an answer.
        start = None if isinstance(query, TakeBack) else 0
        return Prompt(question, query.seat, faces=self._hand(), buttons=buttons, notes=notes, start=start)

    def _bot(self) -> Prompt:
        text = self.model.say("table.thinking", player=self.model.narrator.players[self._decider])
        return Prompt(text, self._decider, faces=self._hand(), start=None)

    def adjust_prompt(self) -> Prompt:
        menu = AdjustMenus(self.model, self.session.record.matchup).first()
        return menu_prompt(menu, self.model, self._then_on(self.session.look))

    def with_way_to_adjust(self, prompt: Prompt) -> Prompt:
        """A button, where the game has stopped for it."""
        if not (self.session.can_adjust and is_stop(self.model.question)):
            return prompt
        kinds = (move.kind for _, move in reversed(self.session.record.moves))
        adjusted = next(kind for kind in kinds if kind not in ("choose", "done")) == ADJUST
        return with_adjust_button(prompt, self.model, self.adjust_prompt, adjusted)

    def undo_prompt(self, ways: list[WayBack]) -> Prompt:
        """On the table either player could be asking, so they say which."""
        say, names, rows = self.model.say, self.model.narrator.players, []
        for way in ways:
            seat, undo = way.undo.seat, self._then_on(partial(self.session.undo, way))
            cost = say(
                "session.undo_free" if self.session.grants(way) else "session.undo_asks", player=names[other(seat)]
            )
            rows.append(Option(say("session.undo_of", player=names[seat]), undo, detail=[cost]))
        return Prompt(say("table.undo_whose"), rows=rows)
