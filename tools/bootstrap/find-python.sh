#!/bin/sh
# Runs its arguments with a Python that is new enough, which is not always `python3`.
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin"
run_if_new_enough() {
    if "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$@"
    fi
}
run_if_new_enough python3 "$@"
# Then try every numbered name, the newest first, so that a new Python needs no edit here.
minor=99
while [ "$minor" -ge 11 ]; do
    if command -v "python3.$minor" >/dev/null; then
        run_if_new_enough "python3.$minor" "$@"
    fi
    minor=$((minor - 1))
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
