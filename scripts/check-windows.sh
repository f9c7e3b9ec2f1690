#!/usr/bin/env bash
# Builds parlor.exe on Linux and, under Wine, has it play a Linux node and reopen its data.
#
#   scripts/check-windows.sh [CARGO OPTION...]     the default is --release
#
# Needs Debian's gcc-mingw-w64-x86-64, wine, wine64, iproute2 and python3. Without
# `rustup target add x86_64-pc-windows-gnu` it builds the standard library too: RUST_LIBRARY
# then names the `library` folder of a rust-src of the toolchain's version.
# PARLOR names a Linux `parlor` to play against; without it one is built.
set -euo pipefail
cd "$(dirname "$0")/.."

triple=x86_64-pc-windows-gnu
(($#)) || set -- --release

# Prints the path of the program that it built.
build() {
  cargo build --locked --package parlor --message-format json-render-diagnostics "$@" |
    python3 -c 'import json, sys; print(*filter(None, (json.loads(line).get("executable") for line in sys.stdin)))'
}

if [[ -d $(rustc --print target-libdir --target $triple) ]]; then
  exe=$(build --target $triple "$@")
else
  library=${RUST_LIBRARY:-$(rustc --print sysroot)/lib/rustlib/src/rust/library}
  if [[ ! -d $library/std ]]; then
    echo "Run \`rustup target add $triple\`, or set RUST_LIBRARY." >&2
    exit 1
  fi
  exe=$(RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library build -Zbuild-std --target $triple "$@")
fi
linux=${PARLOR:-$(build "$@")}
scripts/check-imports.sh "$exe"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$exe" "$work/parlor.exe"

# Rust's standard library takes its randomness from a DLL that Wine 8 lacks.
x86_64-w64-mingw32-gcc -shared -o "$work/bcryptprimitives.dll" -x c - -ladvapi32 <<'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
    return SystemFunction036(buffer, (ULONG)length);
}
C

# Wine gets a network with only loopback, and all its processes end with the check.
sealed=(unshare --net --pid --fork --kill-child --mount-proc)
((EUID == 0)) || sealed+=(--map-root-user)
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8 PATH=$PATH:/usr/sbin:/sbin TMPDIR=$work
"${sealed[@]}" bash -eus -- "$linux" "$work/parlor.exe" <<'SEALED'
ip link set lo up
mkdir "$WINEPREFIX"
wineserver -p
wine wineboot --init </dev/null
python3 scripts/play.py --opponent "$1" wine "$2"
SEALED
