# Finds a Python for start.py on Linux and macOS, and keeps the window open after a failure.
new_enough='import sys; sys.exit(sys.version_info < (3, 11))'
found=

# Plain python3 is last: on a Mac it may only offer to install Apple's developer tools.
for python in python3.14 python3.13 python3.12 python3.11 python3; do
    if "$python" -c "$new_enough" 2>/dev/null; then
        found=$python
        break
    fi
done

if [ -n "$found" ]; then
    "$found" "$(dirname "$0")/start.py" "$@"
    status=$?
    case $status in 0 | 130 | 143) exit 0 ;; esac
    echo "If Sideline is already running in another window, use that one."
else
    status=1
    echo "Sideline needs Python 3.11 or newer."
    echo "Get it free at https://www.python.org/downloads/ and then start Sideline again."
fi
if [ -t 0 ]; then
    printf "Press Enter to close this window. "
    read -r _
fi
exit $status
