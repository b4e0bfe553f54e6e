"""The school game: a pen-and-paper duel on squared paper."""

from hyperburg.school.bot import SchoolBot
from hyperburg.school.game import SchoolGame

__all__ = ["SchoolBot", "SchoolGame"]
