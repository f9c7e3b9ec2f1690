#!/usr/bin/env bash
# Installs what the tests need, and runs them all.
#
#   scripts/test.sh                       everything
#   scripts/test.sh browser [FILTER...]   only the tests in browsers
set -euo pipefail
cd "$(dirname "$0")/.."

if (($#)) && [[ $1 != browser ]]; then
  echo "usage: scripts/test.sh [browser [FILTER...]]" >&2
  exit 2
fi

if [[ $(uname) != Linux ]]; then
  echo "The sealed LAN and its browsers need Linux, so their tests are left out." >&2
  (($# == 0)) || exit 1
  exec cargo test --workspace
fi

scripts/require.sh \
  cc:build-essential python3:python3 \
  ip:iproute2 mount:mount nft:nftables nsenter:util-linux unshare:util-linux \
  chromedriver:chromium-driver WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb zbarimg:zbar-tools

if (($#)); then
  shift
else
  cargo test --workspace
fi
cargo build --workspace --bin parlor
# One at a time, since a test has up to three browsers, and a match's clock doesn't wait for them.
cargo test --workspace --test browser -- --ignored --test-threads=1 "$@"
