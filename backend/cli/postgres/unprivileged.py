"""A script that lets root run a PostgreSQL program, which refuses to run under user id 0.

It enters a user namespace in which root's files belong to `nobody`, and the program gets no capabilities.
Switching to a real account would instead need every folder above the home and the cache opened up to it.
"""

import os
import sys
from pathlib import Path

NOBODY = 65534
NO_NAMESPACES = 86


def main(command: list[str]) -> None:
    user, group = os.geteuid(), os.getegid()
    try:
        os.unshare(os.CLONE_NEWUSER)
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/gid_map").write_text(f"{NOBODY} {group} 1")
        Path("/proc/self/uid_map").write_text(f"{NOBODY} {user} 1")
    except (AttributeError, OSError):
        sys.exit(NO_NAMESPACES)
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
