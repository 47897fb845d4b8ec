from tests.support.registry import registered_toys

__all__ = ["registered_toys"]
