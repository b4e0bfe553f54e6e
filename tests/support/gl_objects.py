"""Counting what GL holds, to show that nothing leaks."""

from OpenGL import GL

_KINDS = (
    GL.glIsBuffer,
    GL.glIsVertexArray,
    GL.glIsTexture,
    GL.glIsFramebuffer,
    GL.glIsRenderbuffer,
    GL.glIsProgram,
)


def live_objects(highest_name: int = 5000) -> int:
    """Count the buffers, textures, programs and other objects that GL holds."""
    return sum(bool(exists(name)) for exists in _KINDS for name in range(1, highest_name))
