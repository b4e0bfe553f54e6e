"""The tutorial's lessons, and the examples in the rules."""
