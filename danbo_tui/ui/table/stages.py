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
        return replace(prompt, buttons=[*prompt.buttons, menu]) if prompt.options else prompt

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
        return [] if eyes is None else [self._kit.face(self.scene, eyes, card) for card in self.scene.hands[eyes] or ()]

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
        lift = Option(say("table.show_hand"), self._then_on(self.sitting.lift), "space")
        buttons = [lift, Option(say("app.back"), self._then_on(self.sitting.hide))] if self.sitting.looking else [lift]
        sign = curtain(say("table.curtain", player=names[seat], other=names[other(seat)]), self.scene.art)
        return Prompt(say("table.pass_to", player=names[seat]), seat, picture=sign, buttons=buttons, start=None)

    @property
    def _decider(self) -> Seat:
        assert self.scene.decider is not None
        return self.scene.decider

    def _asking(self) -> Prompt:
        """Every question on the table also offers a look at the hand, whatever that hand holds."""
        scene, say, question = self.scene, self.scene.say, self.scene.view.question
        assert question is not None
        prompt = self._kit.prompt(scene)
        hand = scene.hands[question.seat]
        if hand is None:
            look = Option(say("sitting.look"), self._then_on(self.sitting.look), "v")
            text = f"{say('sitting.both_look')} {prompt.text}" if self.sitting.calls_back else prompt.text
            backs = [Face()] * scene.view.sides[question.seat].hand_size if scene.art else []
            return replace(prompt, text=text, faces=backs, buttons=[*prompt.buttons, look])
        if question.private or [
            option.face.card.id for option in prompt.cards if option.face and option.face.card
        ] == list(hand):
            return prompt
        return replace(prompt, buttons=[*prompt.buttons, Option(say("sitting.look"), self.hand_prompt, "v")])

    def hand_prompt(self) -> Prompt:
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
        say, names = self.scene.say, self.scene.narrator.names
        rows = [
            Option(
                say("sitting.undo_of", player=names[way.undo.seat]),
                self._then_on(partial(self.sitting.undo, way)),
                detail=[
                    say("sitting.undo_free")
                    if self.sitting.grants(way)
                    else say("sitting.undo_asks", player=names[other(way.undo.seat)])
                ],
            )
            for way in ways
        ]
        return Prompt(say("table.undo_whose"), rows=rows)
