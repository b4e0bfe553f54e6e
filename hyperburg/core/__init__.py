"""The rules, the bots and the file formats. This package uses only the standard library."""
