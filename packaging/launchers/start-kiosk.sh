#!/bin/sh
# Starts the kiosk on Linux. FAT sticks carry no execute permission, so `sh start-kiosk.sh` works too.
program="$(dirname "$0")/linux/kiosk"
[ -x "$program" ] && exec "$program" "$@"
exec /lib64/ld-linux-x86-64.so.2 "$program" "$@"
