"""Erasure can only reach what the registry knows, so it must list exactly the columns of the database."""

from backend.services.platform.personal_data import Sensitivity, registry

COLUMNS = """
    SELECT relname::text, attname::text FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'm') AND NOT relispartition
        AND attnum > 0 AND NOT attisdropped
"""


def drift(owner):
    columns = set(owner.execute(COLUMNS))
    return {"unclassified": columns - registry().keys(), "vanished": registry().keys() - columns}


def test_every_column_is_classified(owner):
    assert drift(owner) == {"unclassified": set(), "vanished": set()}


def test_new_and_vanished_columns_are_noticed(owner):
    owner.execute("ALTER TABLE candidate RENAME resume_filename TO date_of_birth; CREATE TABLE referee (phone text)")

    assert drift(owner) == {
        "unclassified": {("candidate", "date_of_birth"), ("referee", "phone")},
        "vanished": {("candidate", "resume_filename")},
    }


def test_a_candidates_details_land_only_in_columns_classified_as_theirs(company, owner):
    holding = {
        (table, column)
        for table, column in set(owner.execute(COLUMNS))
        if owner.execute(f"""SELECT FROM {table} WHERE "{column}"::text ~* 'abara|ada@|timbuktu|keen'""").rowcount
    }

    assert ("intake", "payload") in holding
    assert {place for place in holding if registry()[place] is not Sensitivity.CANDIDATE} == set()
