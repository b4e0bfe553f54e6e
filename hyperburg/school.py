"""The school game: a pen-and-paper duel on squared paper."""

from hyperburg.core.api import SchoolBot, SchoolGame

__all__ = ["SchoolBot", "SchoolGame"]
