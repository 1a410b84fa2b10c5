"""The prompt for whatever the sitting is waiting for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from textual.content import Content

from danbo_tui.core.seats import Seat, other
from danbo_tui.hotseat.queries import TakeBack
from danbo_tui.hotseat.sitting import Sitting, Stage
from danbo_tui.hotseat.undo import WayBack
from danbo_tui.ui.table.kits import KITS, Kit
from danbo_tui.ui.table.options import hand_options
from danbo_tui.ui.table.pictures import banner, curtain
from danbo_tui.ui.table.prompt import Face, Option, Prompt
from danbo_tui.ui.table.scene import Scene


@dataclass(frozen=True)
class Stages:
    sitting: Sitting
    scene: Scene[Any]
    go_on: Callable[[], None]
    """Called after an option has changed the sitting."""
    open_menu: Callable[[], None]

    @property
    def _kit(self) -> Kit:
        return KITS[self.scene.view.game]

    def prompt(self) -> Prompt:
        builders = {
            Stage.PAUSED: self._paused,
            Stage.CURTAIN: self._curtain,
            Stage.ASKING: self._asking,
            Stage.QUERY: self._query,
            Stage.BOT: self._bot,
        }
        prompt = builders.get(self.sitting.stage, self.watching)()
        menu = Option(self.scene.say("table.more"), self.open_menu, detail=prompt.notes)
        return prompt.with_buttons(menu) if prompt.options else prompt

    def _then_on(self, change: Callable[[], None]) -> Callable[[], None]:
        def run() -> None:
            change()
            self.go_on()

        return run

    def watching(self) -> Prompt:
        """The last thing that happened, with its picture. Without one, a hand that is in sight stays where it is."""
        scene = self.scene
        told = (scene.narrator.event(*moment) for moment in reversed(scene.moments))
        picture = self._kit.picture(scene)
        text = "…" if scene.in_suspense else next(filter(None, told), "")
        return Prompt(text, picture=picture, faces=() if picture else self._hand(), start=None)

    def _hand(self) -> list[Face]:
        eyes = self.sitting.eyes
        return [] if eyes is None else self._kit.hand(self.scene, eyes)

    def _paused(self) -> Prompt:
        scene, say = self.scene, self.scene.say
        buttons = [Option(say("table.go_on"), self._then_on(self.sitting.move_on))]
        if self.sitting.pause == "both_look":
            sign = banner(scene, say("sitting.both_look"), "$cardboard")
            return Prompt(say("table.hand_is_hidden"), picture=sign, buttons=buttons)
        battle = scene.latest("battle")
        prompt = replace(self.watching(), faces=(), buttons=buttons, start=0)
        return replace(prompt, text=scene.narrator.event(*battle) or "") if battle else prompt

    def _curtain(self) -> Prompt:
        """It opens with no cursor, because a double or held Enter would go straight through one."""
        say, names, seat = self.scene.say, self.scene.narrator.names, self._decider
        buttons = [Option(say("table.show_hand"), self._then_on(self.sitting.lift), "space")]
        if self.sitting.looking:
            buttons.append(Option(say("app.back"), self._then_on(self.sitting.hide)))
        sign = curtain(say("table.curtain", player=names[seat], other=names[other(seat)]), self.scene.art)
        return Prompt(say("table.pass_to", player=names[seat]), seat, picture=sign, buttons=buttons, start=None)

    @property
    def _decider(self) -> Seat:
        assert self.scene.decider is not None
        return self.scene.decider

    def _asking(self) -> Prompt:
        """Every question on the table also offers a look at the hand, whatever that hand holds."""
        question, prompt = self.scene.question, self._kit.prompt(self.scene)
        hand = self.scene.hands[question.seat]
        if hand is None:
            return self._with_hand_hidden(prompt)
        shows_the_hand = hand == tuple(option.card.id for option in prompt.cards if option.card)
        if question.private or shows_the_hand:
            return prompt
        return prompt.with_buttons(Option(self.scene.say("sitting.look"), self._hand_prompt, "v"))

    def _with_hand_hidden(self, prompt: Prompt) -> Prompt:
        scene, say = self.scene, self.scene.say
        text = f"{say('sitting.both_look')} {prompt.text}" if self.sitting.just_hid else prompt.text
        backs = [Face()] * scene.view.sides[scene.question.seat].hand_size if scene.art else []
        look = Option(say("sitting.look"), self._then_on(self.sitting.look), "v")
        return replace(prompt, text=text, faces=backs, buttons=[*prompt.buttons, look])

    def _hand_prompt(self) -> Prompt:
        """The hand, for a question whose own cards are others."""
        cards = hand_options(self.scene, self._decider, self._kit.face)
        text = self.scene.say("table.hand_of", player=self.scene.narrator.names[self._decider])
        return Prompt(text, self._decider, cards=cards)

    def _query(self) -> Prompt:
        query = self.sitting.query
        assert query is not None
        question, reasons, yes, no = query.wording(self.scene.narrator)
        buttons = [
            Option(no, self._then_on(partial(self.sitting.answer, False)), "n"),
            Option(yes, self._then_on(partial(self.sitting.answer, True)), "y"),
        ]
        notes = [Content.styled(f"! {reason}", "bold $warning") for reason in reasons]
        # A take-back is put to the other player, so the asker's Enter mustn't land on an answer.
        start = None if isinstance(query, TakeBack) else 0
        return Prompt(question, query.seat, faces=self._hand(), buttons=buttons, notes=notes, start=start)

    def _bot(self) -> Prompt:
        text = self.scene.say("table.thinking", player=self.scene.narrator.names[self._decider])
        return Prompt(text, self._decider, faces=self._hand(), start=None)

    def undo_prompt(self, ways: list[WayBack]) -> Prompt:
        """On the table either player could be asking, so they say which."""
        return Prompt(self.scene.say("table.undo_whose"), rows=[self._undo_row(way) for way in ways])

    def _undo_row(self, way: WayBack) -> Option:
        say, names, seat = self.scene.say, self.scene.narrator.names, way.undo.seat
        cost = say("sitting.undo_free" if self.sitting.grants(way) else "sitting.undo_asks", player=names[other(seat)])
        undo = self._then_on(partial(self.sitting.undo, way))
        return Option(say("sitting.undo_of", player=names[seat]), undo, detail=[cost])
