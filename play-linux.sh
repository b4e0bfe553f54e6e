#!/bin/sh
# Double-click to play on Linux. If the file opens in an editor, choose "Run as a Program".
here=$(dirname "$(readlink -f "$0")")

# The first start takes a minute and may ask a question, so from a desktop it gets a terminal.
if [ $# -eq 0 ] && [ ! -t 2 ] && [ -n "${DISPLAY-}${WAYLAND_DISPLAY-}" ] &&
    [ -z "${HYPERBURG_LAUNCHER-}" ] && [ ! -e "$here/.venvs/play/ready" ]; then
    # Terminals disagree on how to quote a command, so the path travels in the environment.
    export HYPERBURG_LAUNCHER="$here/play-linux.sh"
    # shellcheck disable=SC2016
    again='sh "$HYPERBURG_LAUNCHER" || { echo "Press Enter to close."; read -r _; }'
    for terminal in "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "mate-terminal -x" \
        "ptyxis --new-window --" "x-terminal-emulator -e" "xterm -e"; do
        if command -v "${terminal%% *}" >/dev/null; then
            exec $terminal sh -c "$again"
        fi
    done
fi
exec sh "$here/tools/bootstrap/find-python.sh" "$here/run.py" "$@"
