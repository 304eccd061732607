from zoro.testing.runners import place_test as place

__all__ = ["place"]
