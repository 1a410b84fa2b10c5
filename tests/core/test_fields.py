import pytest
from pydantic import TypeAdapter, ValidationError

from danbo_tui.core.fields import PositiveCountOrAll, how_many

AMOUNT = TypeAdapter(PositiveCountOrAll)


@pytest.mark.parametrize(("written", "read"), [(3, 3), ("３", 3), ("all", "all"), ("ALL", "all"), ("すべて", "all")])
def test_an_amount_is_a_number_or_all(written, read):
    assert AMOUNT.validate_python(written) == read


@pytest.mark.parametrize("written", [0, 100, "every", True, 1.5, None, [1]])
def test_any_other_amount_has_one_error(written):
    with pytest.raises(ValidationError) as caught:
        AMOUNT.validate_python(written)
    assert [error["type"] for error in caught.value.errors()] == ["not_a_number_or_all"]


def test_an_amount_takes_no_more_than_is_there():
    assert [how_many(amount, 4) for amount in (2, 9, "all")] == [2, 4, 4]
