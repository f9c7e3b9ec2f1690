#!/usr/bin/env bash
# Fails if a Windows program needs a compiler's runtime DLL, which a fresh Windows may lack.
# msvcrt.dll is part of Windows itself.
#
#   scripts/check-imports.sh EXE
set -euo pipefail

exe=${1:?usage: check-imports.sh EXE}
objdump=$(command -v x86_64-w64-mingw32-objdump || echo objdump)
imports=$(LC_ALL=C "$objdump" -p "$exe" | awk '/DLL Name:/ { print tolower($3) }' | sort -u)
echo "$exe imports ${imports//$'\n'/ }"

if ! grep -qx kernel32.dll <<<"$imports"; then
  echo "Those aren't the imports of a Windows program." >&2
  exit 1
fi
if grep -E '^(vcruntime|msvcp|msvcr[0-9]|ucrtbase|api-ms-win-crt-|libgcc|libstdc|libunwind|libwinpthread)' <<<"$imports" >&2; then
  echo "The runtime above must be linked statically." >&2
  exit 1
fi
