"""The manual's pictures. Each module's `make` writes its own into a folder."""
