#!/usr/bin/env bash
# Installs the last commit outside the checkout in both ways, from git and from its packages,
# and has each `parlor` play a match.
#
#   scripts/check-install.sh [OPTION OF CARGO INSTALL...]     such as --debug
#
# Both builds share one target folder. Set CARGO_TARGET_DIR to keep it between runs.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
CARGO_TARGET_DIR=$(realpath -m "${CARGO_TARGET_DIR:-$work/target}")
export CARGO_TARGET_DIR
cd "$work"
git clone --quiet "$checkout" repository

echo "== From git"
cargo install --locked --git "file://$work/repository" --root from-git "$@" parlor
python3 "$checkout/scripts/play.py" from-git/bin/parlor

echo "== From the packages"
# Cargo's own verification would be one more build of what is built below.
(cd repository && cargo package --workspace --locked --no-verify --target-dir "$work/packed")
rm -rf repository
patches=()
for package in parlor-protocol parlor-storage parlor-node parlor; do
  mkdir "$package"
  tar -xzmf packed/package/"$package"-[0-9]*.crate -C "$package" --strip-components 1
  cmp "$checkout/LICENSE" "$package/LICENSE"
  # The libraries stand in for their published selves.
  [[ $package == parlor ]] || patches+=(--config "patch.crates-io.$package.path='$work/$package'")
done
# This points the lock file at them, and leaves every other version as it was packed.
cargo fetch --manifest-path parlor/Cargo.toml "${patches[@]}"
cargo install --locked --path parlor --root from-packages "${patches[@]}" "$@"
python3 "$checkout/scripts/play.py" from-packages/bin/parlor
