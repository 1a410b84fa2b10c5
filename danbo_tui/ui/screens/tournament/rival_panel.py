"""One rival, introduced: portrait, greeting, style, deck and what there is to learn."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from danbo_tui.text.translator import Translator
from danbo_tui.tournament import wording
from danbo_tui.tournament.rivals import Rival
from danbo_tui.ui.art.rivals import PortraitModel
from danbo_tui.ui.screens.deck_choice import tier_text
from danbo_tui.ui.widgets.rival_portrait import RivalPortrait
from danbo_tui.ui.widgets.words import Words


class RivalPanel(Vertical):
    def __init__(self, rival: Rival) -> None:
        super().__init__(classes="box")
        self._portrait, self._words = RivalPortrait(PortraitModel(rival.id)), Words()

    def compose(self) -> ComposeResult:
        yield self._portrait
        yield self._words

    def show(self, rival: Rival, say: Translator) -> None:
        deck = rival.deck()
        facts = {
            "style": rival.text("style", say),
            "deck": say("tournament.fact.deck_and_tier", deck=deck.name, tier=tier_text(deck, say)),
            "teaches": rival.text("topic", say),
        }
        lines = [Content.styled(say("tournament.quoted", words=rival.text("greeting", say)), "bold $p2")]
        for key, value in facts.items():
            label = say("tournament.labelled", label=say(f"tournament.fact.{key}"), value="")
            lines.append(Content.assemble((label, "$primary"), value))
        self.border_title, self.border_subtitle = Content(rival.text("name", say)), Content(wording.place(rival, say))
        self._portrait.show(PortraitModel(rival.id))
        self._words.show(Content("\n").join(lines), layout=False)
