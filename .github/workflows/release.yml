# A tag builds every package, and drafts a release with them. Publishing that draft sends them to npm and PyPI.
# docs/releasing.md says what must be set up first.
name: Release

on:
  push:
    tags: ["v*"]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    if: github.event_name != 'release'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check that the packages will name this repository and this version
        if: github.ref_type == 'tag'
        run: |
          grep -Fx "repository = \"$GITHUB_SERVER_URL/$GITHUB_REPOSITORY\"" crates/afore/Cargo.toml
          grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: EmbarkStudios/cargo-deny-action@v2
      - run: rustup update stable && rustup default stable
      - run: cargo test --workspace --locked

  build:
    if: github.event_name != 'release'
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, so that the binary runs with an older C library.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      BINARY: target/release/afore${{ matrix.suffix }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo build --release --locked
      - name: Save a note, and find it
        env:
          AFORE_HOME: ${{ runner.temp }}/afore
          AFORE_BACKGROUND: 0
        run: |
          "$BINARY" remember "Prices are stored in cents"
          "$BINARY" search price --mode keyword --json | grep -F "stored in cents"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: ${{ env.BINARY }}
          if-no-files-found: error

  package:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - uses: goreleaser/goreleaser-action@v6
        with: { version: v2.11.2, install-only: true }
      - uses: astral-sh/setup-uv@v6
      - uses: actions/download-artifact@v4
        with:
          pattern: "*64-*"
          path: target/binaries
      - name: Pack the binaries
        run: |
          binaries=()
          for binary in target/binaries/*/*; do
            chmod +x "$binary"
            binaries+=("$(basename "$(dirname "$binary")")=$binary")
          done
          scripts/package "${binaries[@]}"
      - run: AFORE_PACKAGES=target/package scripts/test-packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: target/package/

  draft:
    if: github.ref_type == 'tag'
    needs: [check, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish:
    if: github.event_name == 'release' && !github.event.release.prerelease
    strategy:
      fail-fast: false
      matrix:
        registry: [npm, PyPI]
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      contents: read
      id-token: write
    steps:
      - run: gh release download "$GITHUB_REF_NAME" && sha256sum --check SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
      - if: matrix.registry == 'PyPI'
        uses: astral-sh/setup-uv@v6
      - if: matrix.registry == 'PyPI'
        run: uv publish --trusted-publishing always ./*.whl
      - if: matrix.registry == 'npm'
        name: Publish the binaries, and then the package that needs them
        run: |
          npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
          for package in ./afore-[a-z]*.tgz ./afore-[0-9]*.tgz; do npm publish --provenance --access public "$package"; done
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
