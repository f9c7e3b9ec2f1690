#!/bin/sh
# Opens the teacher's desk. It lies beside `parlor` in a release's archive.
exec "$(dirname "$0")/parlor" teach
