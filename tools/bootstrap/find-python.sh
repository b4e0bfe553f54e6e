#!/bin/sh
# Runs its arguments with a Python that is new enough, which is not always `python3`.
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin"
for python in python3 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$@"
    fi
done
# run.py itself explains an old Python.
if python3 -c '' 2>/dev/null; then
    exec python3 "$@"
fi
message="Hyperburg needs Python 3.11 or later: https://www.python.org/downloads/"
echo "$message" >&2
if [ ! -t 2 ] && [ -n "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then
    zenity --error --text="$message" || kdialog --error "$message" || xmessage -center "$message"
fi 2>/dev/null
exit 1
