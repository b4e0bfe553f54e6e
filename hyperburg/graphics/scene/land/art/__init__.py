"""Paints tiles of any polygon shape: a flat ground texture, and upright 3D props on top."""
