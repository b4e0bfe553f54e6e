"""The drawings of the menus, which `tools/make_art.py` turns into picture files."""
