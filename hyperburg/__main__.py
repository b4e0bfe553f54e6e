"""`python -m hyperburg`, and the entry point of the bundle."""

import multiprocessing
import sys

from hyperburg.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(main())
