from scripts import rulebook_docs, verb_docs


def test_the_reference_of_verbs_is_current():
    assert verb_docs.PAGE.read_text(encoding="utf-8") == verb_docs.page(), "run `python -m scripts.verb_docs`"


def test_the_rulebook_pages_are_current():
    for path, text in rulebook_docs.pages().items():
        assert path.read_text(encoding="utf-8") == text, "run `python -m scripts.rulebook_docs`"
