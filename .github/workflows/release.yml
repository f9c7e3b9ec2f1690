name: Release

# A version tag drafts a release. A run by hand only builds.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl, program: parlor }
          - { runner: macos-15, target: aarch64-apple-darwin, program: parlor }
          - { runner: macos-15-intel, target: x86_64-apple-darwin, program: parlor }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, program: parlor.exe }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/${{ matrix.program }}
      NAME: parlor-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install musl, for a binary that runs on any Linux
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          cargo +stable build --release --locked --package parlor --target "$TARGET"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$("$PROGRAM" --version)" = "parlor ${GITHUB_REF_NAME#v}"
      - name: Play a match
        run: python scripts/play.py "$PROGRAM"
      - name: Check that the C runtime is linked in
        if: runner.os == 'Windows'
        run: scripts/check-imports.sh "$PROGRAM"
      - name: Pack
        run: |
          mkdir -p "$NAME/completions" dist
          cp -R "$PROGRAM" LICENSE README.md docs "$NAME"
          case $RUNNER_OS in
            Windows) cp launchers/Teach.cmd "$NAME" ;;
            macOS) cp launchers/teach.sh "$NAME/Teach.command" ;;
            *) cp launchers/teach.sh "$NAME/Teach.sh" ;;
          esac
          for pair in bash:parlor.bash zsh:_parlor fish:parlor.fish powershell:_parlor.ps1 elvish:parlor.elv; do
            "$PROGRAM" completions "${pair%:*}" >"$NAME/completions/${pair#*:}"
          done
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum parlor-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes parlor-* SHA256SUMS
