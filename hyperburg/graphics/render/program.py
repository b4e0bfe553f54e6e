"""Shader programs, built from files."""

import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from hyperburg.graphics.render import gl


class Sampler(int):
    """The number of a texture unit, as a uniform's value."""


@cache
def shader_paths(folder: str, names: str) -> str:
    """Return space-separated names of shader files, with `folder/` before each that has none."""
    return " ".join(name if "/" in name else f"{folder}/{name}" for name in names.split())


def _compile(kind: int, names: str, header: str) -> int:
    """Compile a shader from a header and some files, and return its number.

    Raises RuntimeError, with the driver's log, if the shader does not compile.
    """
    sources = ((Path(__file__).parent / name).read_text("utf-8") for name in names.split())
    source = "\n".join(["#version 330 core", header, *sources])
    shader = int(gl.glCreateShader(kind))
    gl.glShaderSource(shader, 1, [source.encode()], None)  # type: ignore[call-arg]
    gl.glCompileShader(shader)
    if gl.integers(gl.glGetShaderiv, shader, gl.GL_COMPILE_STATUS) == [gl.GL_FALSE]:
        raise RuntimeError(f"{names} does not compile: {_log_of(gl.glGetShaderInfoLog, shader)}")
    return shader


def _log_of(read_log: Callable[..., object], number: int) -> str:
    """Return the text of the driver's log for a shader or a program that has failed."""
    text = ctypes.create_string_buffer(4096)
    read_log(number, len(text), None, text)
    return text.value.decode(errors="replace")


class ShaderProgram:
    """A linked pair of shaders, which remembers the values of its uniforms.

    Each shader is `header` followed by some files of this package, named with spaces between them.
    """

    def __init__(self, vertex: str, fragment: str, header: str = "") -> None:
        self._name = gl.glCreateProgram()
        for kind, names in ((gl.GL_VERTEX_SHADER, vertex), (gl.GL_FRAGMENT_SHADER, fragment)):
            shader = _compile(kind, names, header)
            gl.glAttachShader(self._name, shader)
            gl.glDeleteShader(shader)
        gl.glLinkProgram(self._name)
        if gl.integers(gl.glGetProgramiv, self._name, gl.GL_LINK_STATUS) == [gl.GL_FALSE]:
            log = _log_of(gl.glGetProgramInfoLog, self._name)
            raise RuntimeError(f"{fragment} does not link: {log}")
        self._places: dict[str, int] = {}
        self._values: dict[str, Any] = {}

    def use(self, **uniforms: Any) -> None:
        """Make the program current, and set some of its uniforms. The others keep their values.

        A number is set as a float unless it is a `Sampler`. A tuple is a vector, and an array is a
        matrix for row vectors, which must not be changed in place afterwards. A uniform that the
        program lacks is ignored.
        """
        gl.glUseProgram(self._name)
        for name, value in uniforms.items():
            last = self._values.get(name)
            # Even a call that changes nothing is slow. Arrays are never changed in place.
            if last is value or (not isinstance(value, np.ndarray) and last == value):
                continue
            self._values[name] = value
            if name not in self._places:
                self._places[name] = gl.glGetUniformLocation(self._name, name.encode())
            place = self._places[name]
            if place < 0:
                continue
            if isinstance(value, tuple):
                (gl.glUniform2f, gl.glUniform3f, gl.glUniform4f)[len(value) - 2](place, *value)
            elif isinstance(value, np.ndarray):
                matrix = gl.glUniformMatrix3fv if len(value) == 3 else gl.glUniformMatrix4fv
                matrix(place, 1, False, (ctypes.c_float * value.size)(*value.flat))
            elif isinstance(value, Sampler):
                gl.glUniform1i(place, int(value))
            else:
                gl.glUniform1f(place, value)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        gl.glDeleteProgram(self._name)
