"""Shader programs, built from files."""

from importlib.resources import files
from typing import Any

import numpy as np
from OpenGL import GL


class Sampler(int):
    """The number of a texture unit, as a uniform's value."""


def _compiled(kind: int, names: str, header: str) -> int:
    """Compile a shader from a header and some files, and return its GL name."""
    sources = (
        (files("hyperburg.graphics.render") / name).read_text("utf-8") for name in names.split()
    )
    shader = int(GL.glCreateShader(kind))
    GL.glShaderSource(shader, "\n".join(["#version 330 core", header, *sources]))
    GL.glCompileShader(shader)
    if not GL.glGetShaderiv(shader, GL.GL_COMPILE_STATUS):
        raise RuntimeError(f"{names} does not compile: {GL.glGetShaderInfoLog(shader)}")
    return shader


class ShaderProgram:
    """A linked pair of shaders, which remembers the values of its uniforms.

    Each shader is `header` followed by some files of this package, named with spaces between them.
    """

    def __init__(self, vertex: str, fragment: str, header: str = "") -> None:
        self._name = GL.glCreateProgram()
        for kind, names in ((GL.GL_VERTEX_SHADER, vertex), (GL.GL_FRAGMENT_SHADER, fragment)):
            shader = _compiled(kind, names, header)
            GL.glAttachShader(self._name, shader)
            GL.glDeleteShader(shader)
        GL.glLinkProgram(self._name)
        if not GL.glGetProgramiv(self._name, GL.GL_LINK_STATUS):
            raise RuntimeError(f"{fragment} does not link: {GL.glGetProgramInfoLog(self._name)}")
        self._places: dict[str, int] = {}
        self._values: dict[str, Any] = {}

    def use(self, **uniforms: Any) -> None:
        """Make the program current, and set uniforms: numbers, vectors or matrices.

        Matrices are for row vectors. A uniform that the program lacks is ignored.
        """
        GL.glUseProgram(self._name)
        for name, value in uniforms.items():
            if name not in self._places:
                self._places[name] = GL.glGetUniformLocation(self._name, name)
            place = self._places[name]
            if place < 0:
                continue
            last = self._values.get(name)
            same = last is value if isinstance(value, np.ndarray) else last == value
            if same:  # Through PyOpenGL, even a call that changes nothing is slow.
                continue
            self._values[name] = value
            if isinstance(value, tuple):
                (GL.glUniform2f, GL.glUniform3f, GL.glUniform4f)[len(value) - 2](place, *value)
            elif isinstance(value, np.ndarray):
                matrix = GL.glUniformMatrix3fv if len(value) == 3 else GL.glUniformMatrix4fv
                matrix(place, 1, False, (GL.GLfloat * value.size)(*value.flat))
            elif isinstance(value, Sampler):
                GL.glUniform1i(place, int(value))
            else:
                GL.glUniform1f(place, value)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        GL.glDeleteProgram(self._name)
