from collections import Counter
from itertools import permutations

from danbo_tui.core.rng import Rng


def test_it_is_splitmix64():
    rng = Rng(0)
    assert [rng.next() for _ in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_a_shuffle_is_pinned_because_saves_replay_from_their_seed():
    rng, pile = Rng(2011), list(range(20))
    rng.shuffle(pile)
    assert pile == [1, 8, 12, 3, 10, 15, 2, 0, 6, 13, 11, 5, 7, 9, 19, 14, 17, 16, 4, 18]
    assert [rng.below(2), rng.below(100), rng.choice("abcdef")] == [1, 18, "d"]


def test_its_state_resumes_it():
    rng = Rng(7)
    rng.next()
    resumed = Rng(rng.state)
    assert resumed.next() == rng.next()


def test_any_integer_is_a_seed():
    assert Rng(-1).next() == Rng(2**64 - 1).next() == Rng(2**65 - 1).next()


def test_every_order_is_about_as_likely():
    rng, seen = Rng(1), Counter()
    for _ in range(12_000):
        pile = [1, 2, 3, 4]
        rng.shuffle(pile)
        seen[tuple(pile)] += 1
    assert set(seen) == set(permutations([1, 2, 3, 4]))
    assert all(400 < count < 600 for count in seen.values())
