"""Shader programs, built from the files in `shaders/`."""

from importlib.resources import files
from typing import Any

import numpy as np
from OpenGL import GL

from hyperburg.scene.cubes.stage import EMPHASIS_ROW
from hyperburg.scene.palette import BACKGROUND, MATERIAL_COLORS, Material

# The shaders get their constants from Python, so that each stands once.
_HEADER = "\n".join(
    [
        "#version 330 core",
        *(f"const int {material.name} = {material.value};" for material in Material),
        f"const int EMPHASIS_ROW = {EMPHASIS_ROW};",
        f"const vec3 BACKGROUND = vec3{BACKGROUND};",
        f"const vec3 MATERIAL_COLORS[{len(Material)}] = vec3[](",
        ", ".join(f"vec3{MATERIAL_COLORS[material]}" for material in Material),
        ");\n",
    ]
)


def _compiled(kind: int, names: tuple[str, ...]) -> int:
    folder = files("hyperburg.render") / "shaders"
    shader = int(GL.glCreateShader(kind))
    GL.glShaderSource(shader, _HEADER + "".join((folder / n).read_text("utf-8") for n in names))
    GL.glCompileShader(shader)
    if not GL.glGetShaderiv(shader, GL.GL_COMPILE_STATUS):
        raise RuntimeError(f"shader {names[-1]} does not compile: {GL.glGetShaderInfoLog(shader)}")
    return shader


class Program:
    def __init__(self, vertex: str, *fragment: str) -> None:
        self._name = GL.glCreateProgram()
        for kind, names in ((GL.GL_VERTEX_SHADER, (vertex,)), (GL.GL_FRAGMENT_SHADER, fragment)):
            shader = _compiled(kind, names)
            GL.glAttachShader(self._name, shader)
            GL.glDeleteShader(shader)
        GL.glLinkProgram(self._name)
        if not GL.glGetProgramiv(self._name, GL.GL_LINK_STATUS):
            raise RuntimeError(
                f"{fragment[-1]} does not link: {GL.glGetProgramInfoLog(self._name)}"
            )
        self._places: dict[str, int] = {}
        self._values: dict[str, Any] = {}

    def use(self, **uniforms: Any) -> None:
        """Make it current and set uniforms: numbers, vectors, or matrices for row vectors."""
        GL.glUseProgram(self._name)
        for name, value in uniforms.items():
            if name not in self._places:
                self._places[name] = GL.glGetUniformLocation(self._name, name)
            place = self._places[name]
            last = self._values.get(name)
            same = last is value if isinstance(value, np.ndarray) else last == value
            if place < 0 or same:  # Through PyOpenGL, even a call that changes nothing is slow.
                continue
            self._values[name] = value
            if isinstance(value, tuple):
                (GL.glUniform3f if len(value) == 3 else GL.glUniform4f)(place, *value)
            elif isinstance(value, np.ndarray):
                matrix = GL.glUniformMatrix3fv if len(value) == 3 else GL.glUniformMatrix4fv
                matrix(place, 1, False, (GL.GLfloat * value.size)(*value.flat))
            else:
                GL.glUniform1f(place, value)

    def release(self) -> None:
        GL.glDeleteProgram(self._name)
