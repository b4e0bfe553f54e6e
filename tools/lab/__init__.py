"""A network of test computers on this machine, for trying play with friends."""
