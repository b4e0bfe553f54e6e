"""The rules of Hyperburg. Standard library only."""
