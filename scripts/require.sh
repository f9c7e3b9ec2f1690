#!/usr/bin/env bash
# Sees that these programs are on the PATH. With apt it installs the missing ones, and elsewhere it
# names them.
#
#   scripts/require.sh PROGRAM:DEBIAN_PACKAGE...
set -euo pipefail

has() {
  command -v "$1" >/dev/null
}

retry() {
  "$@" || { sleep 10 && "$@"; } || { sleep 60 && "$@"; }
}

# `ip` and `nft` are outside an ordinary user's path on Debian.
PATH=$PATH:/usr/sbin:/sbin
programs=()
packages=()
for pair in "$@"; do
  has "${pair%:*}" && continue
  programs+=("${pair%:*}")
  packages+=("${pair#*:}")
done
((${#packages[@]})) || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
if ! has apt-get || ! has "${as_root[0]}"; then
  echo "Install these first: ${programs[*]}. Debian has them in: ${packages[*]}." >&2
  exit 1
fi
echo "== Installing ${packages[*]}"
apt=("${as_root[@]}" apt-get -q -o DPkg::Lock::Timeout=120)
retry "${apt[@]}" update
retry "${apt[@]}" install -y --no-install-recommends "${packages[@]}"
