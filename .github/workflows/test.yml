# Runs the Rust tests and the main job on each platform. docs/platforms.md says what has run where so far.
name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2022]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      CARGO_INCREMENTAL: "0"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup update stable --no-self-update && rustup default stable
      - id: build
        run: cargo test --workspace --exclude afore-fuzz --locked --no-run
      - name: Import, and search by keyword and by meaning
        env:
          PROGRAM: target/debug/afore${{ runner.os == 'Windows' && '.exe' || '' }}
        run: python scripts/platforms/trial.py --models target/test-models "$PROGRAM"
      - if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: cargo test --workspace --exclude afore-fuzz --locked --no-fail-fast

  platforms:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup update stable --no-self-update && rustup default stable
      - run: sudo apt-get update && sudo apt-get install --yes gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
      - run: scripts/test-platforms
