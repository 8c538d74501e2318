"""The project's own tables."""

import pytest

from shuhra.tables.collection import key_and_articles, whole_names
from shuhra.text import name_key


def test_the_tables_are_broad(tables):
    books = [source.record for source in tables.books]
    assert sum(bool(book.aliases.english_title or book.aliases.english_gloss) for book in books) >= 250
    assert {source.record.ids.shamela for source in tables.genres} >= set(range(1, 41))


@pytest.mark.parametrize("artifact", ["curated", "shamela"])
@pytest.mark.parametrize("type", ["author", "book", "genre"])
def test_every_whole_name_resolves_to_its_record_or_as_its_rule_says(tables, request, artifact, type):
    resolver = request.getfixturevalue(artifact)
    shared = [source.record for source in tables.shared_names if source.record.type == type]
    rules = {name_key(name): rule for rule in reversed(shared) for name in rule.names}
    written = {key_and_articles(name): rule for rule in shared for name in rule.names}
    names = [(name, s.record.id) for s in getattr(tables, f"{type}s") for name in whole_names(s.record)]
    limit = max((len(rule.members) for rule in shared), default=1)
    wrong = []
    for name, id in names + [(name, None) for rule in shared for name in rule.names]:
        result = resolver.resolve(name, type, limit=limit)
        found = [candidate.id.partition(":")[2] for candidate in result.candidates]
        if not (rule := written.get(key_and_articles(name)) or rules.get(name_key(name))):
            right = found[:1] == [id]
        elif rule.default:
            right = found[:1] == [rule.default] and result.status in ("match", "not_in_catalog")
        else:
            right = found[: len(rule.ask)] == rule.ask and result.status == "ambiguous"
        if not right:
            wrong.append((name, id, result.status, found[:2]))
    assert wrong == []
