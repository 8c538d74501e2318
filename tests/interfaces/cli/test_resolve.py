import json

from click.testing import CliRunner

from shuhra.interfaces.cli import main


def resolve(db, *args):
    return CliRunner().invoke(main, ["resolve", "--db", str(db), *args], catch_exceptions=False)


def test_it_shows_both_scripts_the_date_the_edition_and_the_reason(curated_db):
    output = resolve(curated_db, "Gardens", "of", "the", "Righteous").output
    assert output.startswith("match\n")
    for part in (
        "Riyad al-Salihin",
        "رياض الصالحين",
        "d. 676 AH",
        "(canonical)",
        "english-title (model-labelled)",
    ):
        assert part in output


def test_json_is_the_apis_answer(curated_db, curated):
    output = resolve(curated_db, "al-Razi", "--type", "author", "--json").output
    assert json.loads(output) == curated.resolve("al-Razi", "author").to_dict()


def test_no_match_exits_zero(curated_db):
    result = resolve(curated_db, "...")
    assert (result.exit_code, result.output.split()[0]) == (0, "no_match")


def test_a_long_query_is_an_error(curated_db):
    result = resolve(curated_db, "x" * 501)
    assert result.exit_code == 2
    assert "over the limit of 500" in result.output
