"""The append-only, hash-chained log of changes, reads and denials."""

from backend.services.platform.audit.chain import Verification, make_partitions, seal, verify
from backend.services.platform.audit.log import changed, denied, outlasting, read

__all__ = ["Verification", "changed", "denied", "make_partitions", "outlasting", "read", "seal", "verify"]
