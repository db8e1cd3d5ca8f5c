from db.sql import SqlMigration


class Migration(SqlMigration):
    dependencies = [("services", "0009_custom_fields")]
