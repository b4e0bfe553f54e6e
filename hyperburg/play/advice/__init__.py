"""What moves would do and what players hold: data, not words."""
