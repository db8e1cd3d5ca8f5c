"""Runs each migration's SQL file, which is the authority on the schema."""

from importlib.resources import files

from django.db import migrations


class SqlMigration(migrations.Migration):
    """Applies `NNNN_name.sql` to the database. The class's `operations` only tell Django what the SQL did."""

    def __init__(self, name: str, app_label: str) -> None:
        super().__init__(name, app_label)
        sql = files("db.migrations").joinpath(f"{name}.sql").read_text(encoding="utf-8")
        self.operations = [
            migrations.SeparateDatabaseAndState([migrations.RunSQL([sql])], state_operations=self.operations)
        ]


class OwnerRouter:
    """Only the schema's owner migrates."""

    def allow_migrate(self, db: str, app_label: str, **hints: object) -> bool:
        return db == "owner"
