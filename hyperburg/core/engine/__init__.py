"""The one engine that plays every tile world. It names no space and no terrain."""
