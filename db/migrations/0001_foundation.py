from db.sql import SqlMigration


class Migration(SqlMigration):
    initial = True
