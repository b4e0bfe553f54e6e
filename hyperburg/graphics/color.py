"""Colors as red, green and blue from 0 to 1, for the pictures and the panels alike."""

Color = tuple[float, float, float]


def rgb(code: str) -> Color:
    """Return the color that a code such as "#FF5468" stands for."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def mixed(first: Color, second: Color, share: float) -> Color:
    """Return the color that lies a `share` of the way from the first to the second."""
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue


def shaded(color: Color, light: float) -> Color:
    """Return a color with each channel multiplied by `light`."""
    return color[0] * light, color[1] * light, color[2] * light


WHITE = rgb("#FFFFFF")
