"""Every rule by number, and the glossary: the one source of `danbo rules`, the rulebook screen and the docs."""

from danbo_tui.teach.rulebook.book import BOOK, GENERAL, GLOSSARY, RULES, rule, rules_of
from danbo_tui.teach.rulebook.search import search_rules, search_terms

__all__ = ["BOOK", "GENERAL", "GLOSSARY", "RULES", "rule", "rules_of", "search_rules", "search_terms"]
