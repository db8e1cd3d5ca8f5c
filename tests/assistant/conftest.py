from tests.api.conftest import setting

__all__ = ["setting"]
