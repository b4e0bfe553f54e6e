"""The school game: a pen-and-paper duel on squared paper."""

from hyperburg.core.school.bot import SchoolBot
from hyperburg.core.school.game import SchoolGame

__all__ = ["SchoolBot", "SchoolGame"]
