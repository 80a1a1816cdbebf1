#!/bin/sh
# Starts Sideline. Double-click this file, or right-click it and choose Run as a Program.
here=$(dirname "$0")

# A file manager gives it no window, in which to show the QR code or to stop it.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$SIDELINE_WINDOW" ]; then
    export SIDELINE_WINDOW=1
    for terminal in "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" \
        "x-terminal-emulator -e" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal sh "$0" "$@"
    done
fi
exec sh "$here/tools/start.sh" "$@"
