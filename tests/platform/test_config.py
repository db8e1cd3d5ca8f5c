import pytest

from backend.services.errors import Denied, Invalid, NotFound
from backend.services.platform import config
from backend.services.platform.config import Vocabulary
from backend.services.platform.iam import SYSTEM


def test_spellings_of_one_name_share_a_term_but_c_and_cpp_do_not(db):
    places = config.term_ids(Vocabulary.LOCATION, ["São Paulo", "sao-paulo", "--"])
    skills = config.term_ids(Vocabulary.SKILL, ["C", "C++", "C#"])

    assert places.keys() == {"São Paulo", "sao-paulo"}
    assert list(config.term_names(places.values()).values()) == ["São Paulo"]
    assert len(set(skills.values())) == 3


def test_a_term_stays_in_its_vocabulary(db):
    term = config.term_ids(Vocabulary.SKILL, ["Python"])["Python"]

    with pytest.raises(NotFound):
        config.save_term(SYSTEM, term, kind=Vocabulary.TAG, name="Python", aliases=[])


def test_only_an_admin_configures_and_cannot_probe_candidates_employers(company):
    with pytest.raises(Denied):
        config.change_settings(company.hr_admin, company="Mine")
    with pytest.raises(Denied):
        config.save_term(company.hr_admin, None, kind=Vocabulary.SKILL, name="Rust", aliases=[])
    with pytest.raises(Denied):
        config.save_term(company.admin, None, kind=Vocabulary.EMPLOYER, name="Abara Looms", aliases=[])


@pytest.mark.parametrize("wrong", [{"company": ""}, {"company": "x" * 201}])
def test_a_bad_setting_is_refused(db, wrong):
    with pytest.raises(Invalid):
        config.change_settings(SYSTEM, **wrong)
