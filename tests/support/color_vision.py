"""Colors as they look with each of the three color blindnesses, and how far apart two look.

The matrices are those of Machado, Oliveira and Fernandes (2009) for full severity, in linear light.
"""

import numpy as np

VISIONS = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
_TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])


def linear_as_seen(colors, vision):
    colors = np.asarray(colors, float)
    linear = np.where(colors < 0.04045, colors / 12.92, ((colors + 0.055) / 1.055) ** 2.4)
    return np.clip(linear @ np.transpose(VISIONS[vision]), 0, 1)


def _lab(colors, vision):
    xyz = linear_as_seen(colors, vision) @ _TO_XYZ.T
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def difference(first, second, vision):
    """The distance in CIELAB. About 2 can just be seen, and over 20 is another color."""
    return np.linalg.norm(_lab(first, vision) - _lab(second, vision), axis=-1)
