from db.sql import SqlMigration


class Migration(SqlMigration):
    dependencies = [("services", "0008_teams")]
