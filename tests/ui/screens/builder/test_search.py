import pytest

from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.ui.screens.builder.pool_pane import CardSearch
from tests.support.builder import own_deck


@pytest.mark.parametrize(
    ("words", "filters", "numbers"),
    [
        ("LANCER tin", {}, [1, 3]),
        ("ぶりき", {}, [1, 2, 3]),
        ("ｴﾗﾝ", {}, [7]),
        ("tin007", {}, [7]),
        ("twin", {"color": "red"}, [12]),
        ("twin 貫", {"kind": "lbx", "attribute": "pierce"}, [11]),
        ("", {"kind": "support", "color": None}, [9, 10]),
        ("", {"kind": "support", "attribute": "slash"}, []),
        ("サポート", {}, [9, 10]),
        ("[/]", {}, []),
    ],
)
def test_words_in_either_language_and_filters_narrow_the_pool(words, filters, numbers):
    own_deck()
    search = CardSearch({number: card for number, card in load_pool("lbx").items() if number.startswith("TIN")})
    assert [card.id for card in search.find(words, filters)] == [f"TIN-{number:03}" for number in numbers]
