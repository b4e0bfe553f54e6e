"""The meshes that a picture has uploaded, kept while they are up to date and there is room."""

from collections.abc import Callable, Hashable, Iterable

from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.refining import Steps
from hyperburg.graphics.scene.cubes.mesh import Mesh, Placed, mesh_of

_IDLE_BYTES = 40 * 2**20
"""How much is kept of meshes that the present picture does not use."""


class MeshStore:
    """A cache of uploaded meshes.

    Each mesh has a key that says what it shows, and a version that changes when it is outdated.
    """

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, MeshBuffers]] = {}  # The longest idle first.

    @property
    def is_full(self) -> bool:
        """Whether the meshes take so much memory that some unused ones may have to go."""
        return sum(buffers.bytes for _, buffers in self._kept.values()) > _IDLE_BYTES

    def find(self, key: Hashable, version: object) -> MeshBuffers | None:
        """Return the mesh with this key and version, or None if it has not been built."""
        kept = self._kept.get(key)
        return kept[1] if kept and kept[0] == version else None

    def get(self, key: Hashable, version: object, build: Callable[[], Mesh]) -> MeshBuffers:
        """Return the mesh with this key and version, and build it at once if need be."""
        return self.find(key, version) or self._put(key, version, build())

    def prepare(self, key: Hashable, version: object, placed: Iterable[Placed]) -> Steps:
        """Yield steps that build a mesh a tile at a time, unless this version is here already."""
        if not self.find(key, version):
            parts = []
            for each in placed:
                parts.append(each)
                yield
            self._put(key, version, mesh_of(parts))
            yield

    def release_idle(self, in_use: Iterable[Hashable]) -> None:
        """Free the meshes that have been unused longest, until the unused ones take little memory.

        `in_use` has the keys of the meshes to keep, which now count as the most recently used.
        """
        used = {key: self._kept.pop(key) for key in in_use if key in self._kept}
        idle = sum(buffers.bytes for _, buffers in self._kept.values())
        while idle > _IDLE_BYTES:
            _, buffers = self._kept.pop(next(iter(self._kept)))
            buffers.release()
            idle -= buffers.bytes
        self._kept |= used

    def release(self) -> None:
        """Free every uploaded mesh. The store is then empty, and can be used again."""
        while self._kept:
            self._kept.popitem()[1][1].release()

    def _put(self, key: Hashable, version: object, mesh: Mesh) -> MeshBuffers:
        """Upload a mesh and return its buffers. Any earlier version under this key is freed."""
        if key in self._kept:
            self._kept.pop(key)[1].release()
        self._kept[key] = version, MeshBuffers(mesh)
        return self._kept[key][1]
