"""Refitting needs nothing but the records."""

import json

from bench import fit
from bench.fitting import Fitter
from shuhra.resolver.evidence import EVIDENCE
from shuhra.resolver.question import Question
from shuhra.resolver.search import Search
from shuhra.resolver.weighing import Model


def test_weights_fitted_on_made_up_questions_and_own_cases_tell_right_from_wrong(
    curated, tmp_path, monkeypatch
):
    cases = [
        {"query": "Imam Gojali", "record": "author:abu-hamid-al-ghazali"},
        {"query": "Ali Smith", "expect": []},
    ]
    (tmp_path / "ours.jsonl").write_text("\n".join(map(json.dumps, cases)))
    monkeypatch.setattr(fit, "MADE_UP_ROUNDS", 12)
    index = curated._search.index
    groups = fit.collect({"records": index}, {}, fit.own_cases(tmp_path), fit.Folds(index))
    assert len(groups["cases: ours"]) >= 2
    fitter = Fitter(EVIDENCE, [one for group in groups.values() for one in group], 0.01, 0.02)
    search = Search(index, Model(EVIDENCE.pieces, fitter.weights()))
    assert search.answer(Question("Ibn Khaldun", "author")).status == "match"
    assert search.answer(Question("Riyad al-Salihin", "book", author="Ibn Khaldun")).status != "match"
