from danbo_tui.formats.cards import card_sets
from danbo_tui.formats.cards.pool import load_pool
from tests.support.tin import TIN, TIN_TEXT, in_words, install_tin, write


def test_a_set_joins_the_pool_at_once_and_so_does_an_edit(danbo_home):
    shipped = dict(load_pool("lbx"))
    install_tin(danbo_home)
    assert dict(load_pool("lbx")) == shipped | TIN
    assert "TIN-001" not in load_pool("musume")
    write(danbo_home / "cards/tin.yaml", TIN_TEXT.replace("Paper Owl", "Paper Cat"))
    assert load_pool("lbx")["TIN-008"].name.en == "Paper Cat"


def test_broken_and_clashing_sets_are_reported_and_stop_nothing(danbo_home):
    shipped = dict(load_pool("lbx"))
    taken = next(iter(shipped))
    folder = danbo_home / "cards"
    write(folder / "a.yaml", "cards: [")
    write(folder / "b.yml", TIN_TEXT.replace("TIN-012", taken.lower()))
    write(folder / "more/TIN.YAML", TIN_TEXT)
    write(folder / "._tin.yaml", "\0")
    (folder / "folder.yaml").mkdir()
    pool = load_pool("lbx")
    assert dict(pool) == shipped | TIN
    assert [(each.file, each.key) for each in pool.problems] == [
        (str(folder / "a.yaml"), "unclosed"),
        (str(folder / "b.yml"), "sets_collide"),
    ]
    assert pool.sets[0].file in in_words(pool.problems)[1]


def test_an_unchanged_set_is_not_validated_again(danbo_home, monkeypatch):
    install_tin(danbo_home)
    write(danbo_home / "cards/broken.yaml", TIN_TEXT.replace("slash", "slsh"))
    pool = load_pool("lbx")
    monkeypatch.delattr(card_sets, "read_cards")
    assert load_pool("lbx") is pool


def test_a_file_is_read_again_only_when_it_changes_however_many_there_are(danbo_home, monkeypatch):
    for number in range(1100):
        write(danbo_home / f"cards/{number}.yaml", f"format: 1\ngame: lbx\nset: {{id: S{number}, name: S}}\ncards: []")
    pool = load_pool("lbx")
    monkeypatch.delattr(card_sets, "read_cards")
    assert (load_pool("lbx") is pool, pool.problems) == (True, [])
