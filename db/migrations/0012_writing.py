from db.sql import SqlMigration


class Migration(SqlMigration):
    dependencies = [("services", "0011_language_models")]
