#!/bin/sh
# Double-click to play on macOS.
here=$(dirname "$0")
exec sh "$here/tools/bootstrap/find-python.sh" "$here/run.py" "$@"
