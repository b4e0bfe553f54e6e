"""The storybook style: a small model for each piece of a tile. `table` lists them by terrain.

* A model belongs to one orientation and is built upright, so that roofs and water stay level.
* Every zone shows the same section at its face, so that neighbors fuse. Nothing leaves its cube.
* A frame on the glass is an open face, and nothing else has one.
* One keep, lantern or mill wheel stands on each piece, and one lighthouse on each port.
* Turf with no monastery on it takes no chip: a meadow, a crossroads hamlet, a spring.
"""
