#!/bin/sh
# Starts Sideline. Double-click this file.
exec sh "$(dirname "$0")/tools/start.sh" "$@"
