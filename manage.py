"""For developers: Django's commands, against the home's database. Add `--demo` for the demo company's.

Nothing is migrated first. Commands that change the schema need `--database owner`.
"""

import sys

from django.core.management import execute_from_command_line

from backend.cli import home

if __name__ == "__main__":
    with home.located(demo="--demo" in sys.argv):
        execute_from_command_line([argument for argument in sys.argv if argument != "--demo"])
        home.disconnect()
