"""Clearing the window, drawing what Dear ImGui has laid out, and checking for OpenGL's errors.

Unlike the rest of this package, this module calls GL through pyglet, which is loaded anyway.
slimgui has a renderer of its own, but that imports PyOpenGL, which the menu need not wait for.
"""

from collections.abc import Mapping
from ctypes import c_void_p, string_at
from pathlib import Path
from typing import NamedTuple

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
_KINDS_OF_ERROR = 5
_INDEX_TYPE = gl.GL_UNSIGNED_SHORT if imgui.INDEX_SIZE == 2 else gl.GL_UNSIGNED_INT


def clear_window(size: tuple[int, int], color: Color) -> None:
    """Bind the window's framebuffer, and fill it with a color."""
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
    gl.glViewport(0, 0, *size)
    gl.glClearColor(*color, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)


def check_for_errors() -> None:
    """Raise an exception if any OpenGL call has failed since the last check.

    It is a MemoryError if the driver had no room for a picture, and otherwise a RuntimeError.
    """
    if not (error := gl.glGetError()):
        return
    errors = {error, *(gl.glGetError() for _ in range(_KINDS_OF_ERROR))}  # Each call clears one.
    # Some drivers say nothing when memory runs out, and leave the framebuffer incomplete.
    if errors & {gl.GL_OUT_OF_MEMORY, gl.GL_INVALID_FRAMEBUFFER_OPERATION}:
        raise MemoryError("the graphics driver has no room for a picture")
    raise RuntimeError(f"OpenGL error {error:#x}")


def _shader_source(name: str) -> str:
    """Return the text of a shader's file, with the GLSL version line before it."""
    return "#version 330 core\n" + (Path(__file__).parent / "shaders" / name).read_text("utf-8")


class _DrawCommand(NamedTuple):
    """Some of a layout's triangles that share a texture and a clipping rectangle."""

    clip: tuple[float, float, float, float]
    """Left, top, right and bottom, in points."""
    texture: int
    index_count: int
    first_index: int
    first_vertex: int


class UploadedLayout:
    """The triangles of one layout pass in the graphics card's memory, to be painted many times."""

    def __init__(self) -> None:
        self.commands: list[_DrawCommand] = []
        self.vertex_array = gl.GLuint()
        self._buffers = (gl.GLuint * 2)()
        gl.glGenVertexArrays(1, self.vertex_array)
        gl.glGenBuffers(2, self._buffers)
        gl.glBindVertexArray(self.vertex_array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffers[0])
        gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, self._buffers[1])
        for place, (count, kind, start) in enumerate(_ATTRIBUTES):
            gl.glEnableVertexAttribArray(place)
            gl.glVertexAttribPointer(place, count, kind, gl.GL_TRUE, imgui.VERTEX_SIZE, start)

    def clear(self) -> None:
        """Make the layout empty."""
        self.commands = []

    def upload(self, data: imgui.DrawData) -> None:
        """Upload the triangles that Dear ImGui has just laid out, in place of the earlier ones.

        This also creates, updates or deletes Dear ImGui's font textures, as it asks.
        """
        for texture in data.textures or ():
            _update_atlas(texture)
        self.clear()
        vertices = b""
        indices = b""
        for each in data.commands_lists:
            for command in each.commands:
                first_index = len(indices) // imgui.INDEX_SIZE + command.idx_offset
                first_vertex = len(vertices) // imgui.VERTEX_SIZE + command.vtx_offset
                name = command.tex_ref.get_tex_id()
                self.commands.append(
                    _DrawCommand(
                        command.clip_rect, name, command.elem_count, first_index, first_vertex
                    )
                )
            vertices += string_at(each.vtx_buffer_data, each.vtx_buffer_size * imgui.VERTEX_SIZE)
            indices += string_at(each.idx_buffer_data, each.idx_buffer_size * imgui.INDEX_SIZE)
        gl.glBindVertexArray(self.vertex_array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffers[0])
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(vertices), vertices, gl.GL_STREAM_DRAW)
        gl.glBufferData(gl.GL_ELEMENT_ARRAY_BUFFER, len(indices), indices, gl.GL_STREAM_DRAW)


class PanelPainter:
    """Paints Dear ImGui's layouts. Its OpenGL objects last as long as the window's context."""

    def __init__(self) -> None:
        shaders = (
            Shader(_shader_source("panel.vert"), "vertex"),
            Shader(_shader_source("panel.frag"), "fragment"),
        )
        self._program = ShaderProgram(*shaders)
        self.panels = UploadedLayout()
        self.signs = UploadedLayout()
        """What is painted under the panels."""
        largest = gl.GLint()
        gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE, largest)
        self.largest_texture = largest.value
        self._textures: dict[int, int] = {}

    def sync_textures(self, sizes: Mapping[int, tuple[int, int]], new: Mapping[int, bytes]) -> None:
        """Upload the panels' new pictures as textures, and delete the textures no longer wanted.

        `sizes` has the size of each picture that is wanted, and `new` the RGBA bytes of those that
        may not be uploaded yet. Both are keyed by the pictures' numbers.
        """
        for number in self._textures.keys() - sizes.keys():
            gl.glDeleteTextures(1, gl.GLuint(self._textures.pop(number)))
        for number in new.keys() - self._textures.keys():
            name = gl.GLuint()
            gl.glGenTextures(1, name)
            _upload(name.value, sizes[number], new[number])
            self._textures[number] = name.value

    def paint(self, size: tuple[int, int], scale: float) -> None:
        """Paint the uploaded layouts on the window: first the signs, and then the panels.

        `size` is the window's in pixels, and `scale` is the pixels to a point.
        """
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
        last_clip = None
        for layout in (self.signs, self.panels):
            gl.glBindVertexArray(layout.vertex_array)
            for clip, texture, count, first_index, first_vertex in layout.commands:
                if clip != last_clip:
                    last_clip = clip
                    left, top, right, bottom = (round(edge * scale) for edge in clip)
                    gl.glScissor(left, size[1] - bottom, max(right - left, 0), max(bottom - top, 0))
                gl.glBindTexture(gl.GL_TEXTURE_2D, self._textures.get(texture, texture))
                start = c_void_p(first_index * imgui.INDEX_SIZE)
                gl.glDrawElementsBaseVertex(
                    gl.GL_TRIANGLES, count, _INDEX_TYPE, start, first_vertex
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
