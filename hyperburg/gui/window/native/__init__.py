"""pyglet's window on each system, with what it lacks added and what it gets wrong mended.

These modules reach into pyglet's private parts, as they are in 2.1.19. No others do.
"""
