"""Clearing the window, and drawing what Dear ImGui has laid out.

Unlike the rest of this package, this module calls GL through pyglet, which is loaded anyway.
slimgui has a renderer of its own, but that waits for PyOpenGL, whose import takes as long as
opening the window. This way the menu is on the screen first.
"""

import ctypes
from collections.abc import Mapping
from pathlib import Path

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from slimgui import imgui

from hyperburg.graphics.color import Color

# Each attribute's number of components, their type, and where in a vertex it starts.
_ATTRIBUTES = (
    (2, gl.GL_FLOAT, imgui.VERTEX_BUFFER_POS_OFFSET),
    (2, gl.GL_FLOAT, imgui.VERTEX_BUFFER_UV_OFFSET),
    (4, gl.GL_UNSIGNED_BYTE, imgui.VERTEX_BUFFER_COL_OFFSET),
)
_INDEX_TYPE = gl.GL_UNSIGNED_SHORT if imgui.INDEX_SIZE == 2 else gl.GL_UNSIGNED_INT


def clear_window(size: tuple[int, int], color: Color) -> None:
    """Bind the window's framebuffer, and fill it with a color."""
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
    gl.glViewport(0, 0, *size)
    gl.glClearColor(*color, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)


def _shader_source(name: str) -> str:
    """Read a shader's file, and put the GLSL version line before it."""
    return "#version 330 core\n" + (Path(__file__).parent / "shaders" / name).read_text("utf-8")


class PanelPainter:
    """Paints Dear ImGui's draw data. Its OpenGL objects last as long as the window's context."""

    def __init__(self) -> None:
        shaders = (
            Shader(_shader_source("panel.vert"), "vertex"),
            Shader(_shader_source("panel.frag"), "fragment"),
        )
        self._program = ShaderProgram(*shaders)
        self._vertex_array = gl.GLuint()
        self._buffers = (gl.GLuint * 2)()
        largest = gl.GLint()
        gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE, largest)
        self.largest_texture = largest.value
        self._textures: dict[int, int] = {}
        gl.glGenVertexArrays(1, self._vertex_array)
        gl.glGenBuffers(2, self._buffers)
        gl.glBindVertexArray(self._vertex_array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffers[0])
        gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, self._buffers[1])
        for place, (count, kind, start) in enumerate(_ATTRIBUTES):
            gl.glEnableVertexAttribArray(place)
            gl.glVertexAttribPointer(place, count, kind, gl.GL_TRUE, imgui.VERTEX_SIZE, start)

    def sync_textures(self, pictures: Mapping[int, tuple[tuple[int, int], bytes]]) -> None:
        """Keep exactly one texture for each numbered picture, given as its size and RGBA rows."""
        for number in self._textures.keys() - pictures.keys():
            gl.glDeleteTextures(1, gl.GLuint(self._textures.pop(number)))
        for number in pictures.keys() - self._textures.keys():
            name = gl.GLuint()
            gl.glGenTextures(1, name)
            _upload(name.value, *pictures[number])
            self._textures[number] = name.value

    def paint(self, data: imgui.DrawData, size: tuple[int, int]) -> None:
        """Paint a frame's draw data on the window, whose size is given in pixels."""
        for texture in data.textures or ():
            _update_atlas(texture)
        scale = data.framebuffer_scale[0]
        self._program["points"] = size[0] / scale, size[1] / scale
        self._program.use()
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
        gl.glViewport(0, 0, *size)
        gl.glDisable(gl.GL_CULL_FACE)
        gl.glDisable(gl.GL_DEPTH_TEST)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glEnable(gl.GL_BLEND)
        # The window's own alpha stays 1, or a compositor would show the desktop through it.
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        gl.glBindVertexArray(self._vertex_array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffers[0])
        for draw_list in data.commands_lists:
            vertices = draw_list.vtx_buffer_size * imgui.VERTEX_SIZE, draw_list.vtx_buffer_data
            indices = draw_list.idx_buffer_size * imgui.INDEX_SIZE, draw_list.idx_buffer_data
            gl.glBufferData(gl.GL_ARRAY_BUFFER, *vertices, gl.GL_STREAM_DRAW)
            gl.glBufferData(gl.GL_ELEMENT_ARRAY_BUFFER, *indices, gl.GL_STREAM_DRAW)
            for command in draw_list.commands:
                left, top, right, bottom = (round(edge * scale) for edge in command.clip_rect)
                gl.glScissor(left, size[1] - bottom, max(right - left, 0), max(bottom - top, 0))
                name = command.tex_ref.get_tex_id()
                gl.glBindTexture(gl.GL_TEXTURE_2D, self._textures.get(name, name))
                start = ctypes.c_void_p(command.idx_offset * imgui.INDEX_SIZE)
                gl.glDrawElementsBaseVertex(
                    gl.GL_TRIANGLES, command.elem_count, _INDEX_TYPE, start, command.vtx_offset
                )
        gl.glDisable(gl.GL_SCISSOR_TEST)


def _update_atlas(texture: imgui.TextureData) -> None:
    """Create, update or delete a font atlas's texture, as Dear ImGui asks."""
    status = imgui.TextureStatus
    name = gl.GLuint(texture.get_tex_id())
    if texture.status == status.WANT_CREATE:
        gl.glGenTextures(1, name)
        texture.set_tex_id(name.value)
    if texture.status in (status.WANT_CREATE, status.WANT_UPDATES):
        _upload(name.value, (texture.width, texture.height), bytes(texture.get_pixels()))
        texture.set_status(status.OK)
    elif texture.status == status.WANT_DESTROY and texture.unused_frames > 0:
        gl.glDeleteTextures(1, name)
        texture.set_tex_id(0)
        texture.set_status(status.DESTROYED)


def _upload(name: int, size: tuple[int, int], rgba: bytes) -> None:
    """Replace the content of a texture."""
    gl.glBindTexture(gl.GL_TEXTURE_2D, name)
    gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, rgba
    )
