"""The sounds that a screen can ask for."""

from enum import Enum


class Sound(Enum):
    """A sound, as its pitches in hertz, the seconds between them, and their rate of decay."""

    PLACE = (196.0,), 0.0, 38.0
    CHIP = (659.3, 880.0), 0.05, 22.0
    PEN = (740.0, 620.0, 780.0, 660.0), 0.06, 110.0
    SCORE = (523.3, 659.3, 784.0), 0.08, 9.0
    TURN = (784.0, 1046.5), 0.14, 7.0
    END = (392.0, 523.3, 659.3, 784.0, 1046.5), 0.12, 5.0
