import json
from math import exp

import pytest
from click.testing import CliRunner

from bench import fit_mentions
from bench.fitting import Fitter
from bench.passages import LABELLED, Label, generated, marked, read_folder
from shuhra.interfaces.cli import main
from shuhra.mentions.asking import Asker
from shuhra.mentions.evidence import EVIDENCE, Stages, answers


def test_the_evidence_gives_the_score(curated):
    (mention,) = curated.mentions("According to Tabari, it was so.", explain=True)
    first = mention.candidates[0]
    own = {piece.name: piece.weight for piece in first.evidence if piece.name.startswith("mention_")}
    alone = curated.resolve("Tabari", "author", explain=True).candidates[0]
    assert own["mention_speaks"] > 0
    assert [piece for piece in first.evidence if piece.name not in own] == alone.evidence
    assert first.score == pytest.approx(alone.score / (1 + exp(-sum(own.values()))), abs=0.005)
    sizes = [abs(piece.weight) for piece in first.evidence]
    assert sizes == sorted(sizes, reverse=True)


def test_explaining_changes_nothing_else(curated):
    text = "1. Ibn Qudama, al-Mughni, 2/141.\n2. Ibid., 2/150."
    explained = curated.mentions(text, explain=True)
    assert len(explained) == 3
    for candidate in (candidate for mention in explained for candidate in mention.candidates):
        assert "mention_base" in [piece.name for piece in candidate.evidence]
        candidate.evidence = None
    assert explained == curated.mentions(text)


def test_the_command_explains(curated, curated_db):
    result = CliRunner().invoke(
        main, ["mentions", "--db", str(curated_db), "--explain", "-"], input="رواه مسلم"
    )
    (mention,) = curated.mentions("رواه مسلم", explain=True)
    assert json.loads(result.stdout) == mention.to_dict()


def test_the_file_has_weights_for_just_the_evidence_in_the_code():
    weights = EVIDENCE.stored["weights"]
    assert sorted(weights) == sorted(piece.name for piece in EVIDENCE.pieces)
    for piece in EVIDENCE.pieces:
        assert weights[piece.name].keys() <= set(piece.types)
        assert all(weight * piece.sign >= 0 for weight in weights[piece.name].values())


def test_the_resolvers_answer_only_counts_against():
    """The scanner relies on this when it leaves a reading unasked."""
    assert {piece.sign for piece in EVIDENCE.pieces if piece.measure.__module__ == answers.__name__} == {-1}


def test_a_marked_line_gives_its_text_and_labels():
    passage = marked("See [it] in [Bukhari|book:sahih-al-bukhari], [x|] or\\n[tabari|author:al-tabari?]")
    assert passage.text == "See [it] in Bukhari, x or\ntabari"
    assert passage.labels == [
        Label(12, 19, ("book:sahih-al-bukhari",)),
        Label(21, 22, ()),
        Label(26, 32, ("author:al-tabari",), is_doubtful=True),
    ]


def test_a_bare_clone_exercises_all_the_evidence_and_learns_from_it(curated):
    asker, marker = Asker(curated._search), fit_mentions.Marker(curated)
    passages = [*read_folder(LABELLED), *generated(asker.index, 1)]
    examples = [one for passage in passages for one in fit_mentions.examples_of(asker, marker, passage)]
    exercised = {name for example in examples for option in example.options for name, _ in option}
    assert {piece.name for piece in EVIDENCE.pieces} - exercised == set()
    stages = Stages(
        Fitter(EVIDENCE, examples, fit_mentions.SIZE_PENALTY, fit_mentions.TYPE_PENALTY).weights()
    )
    unseen = marked("According to [Ibn Hazm|author:ibn-hazm], a Muslim may work at Ibn Rushd Hospital.")
    assert fit_mentions.judge(asker, marker, unseen, stages)[1] == []


def test_prominence_follows_from_an_entrys_number(curated):
    asker = Asker(curated._search)
    numbers = range(0, asker.index.size, 7)
    assert [asker.prominence(1 << n) for n in numbers] == [asker.index.entry(n).prominence for n in numbers]
