"""Drafts at any stage, and sets of the user's own to draft."""

from danbo_tui.draft.dealing import deal
from danbo_tui.draft.files import DraftFile
from danbo_tui.draft.model import DraftSetup
from danbo_tui.draft.pool import installed_cards
from danbo_tui.formats.cards.card_sets import SetTitle
from danbo_tui.formats.cards.set_writing import set_text
from danbo_tui.formats.data_folder import home, write_atomically
from danbo_tui.hotseat.record import Player


def dealt(game="lbx", picks=0, seed=1, bot=None, names=("Van", "Kaz"), pool=None, **setup):
    """Van picks first, and each pick so far took the first free bundle."""
    players = Player(names[0]), Player(names[1], bot=bot)
    draft = deal(DraftSetup(game, players, seed, **{"first": 0, **setup}), pool or installed_cards(game, own=False))
    for _ in range(picks):
        draft.take(draft.free[0])
    return draft


def saved(*arguments, **options):
    file = DraftFile(dealt(*arguments, **options))
    file.save()
    return file


def own_copies(game, count=None, **changes):
    """The first shipped cards, under other ids."""
    cards = list(installed_cards(game, own=False).values())[:count]
    return [card.model_copy(update={"id": f"OWN-{number}", **changes}) for number, card in enumerate(cards)]


def install(game, cards):
    path = home() / "cards" / "own.yaml"
    write_atomically(path, set_text(game, SetTitle(id="OWN", name="Own"), cards))
    return path
