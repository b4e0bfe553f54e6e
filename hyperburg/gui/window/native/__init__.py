"""pyglet's window on each system, and its sound, with what they lack added and their faults fixed.

These modules reach into pyglet's private parts, as they are in 2.1.19. No others do.
"""
