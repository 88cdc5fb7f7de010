#!/usr/bin/env bash
# Sourced from the checkout's root. Puts GoReleaser and uv on the PATH, fetching them into target/ if need be.

tools=$PWD/target/package-tools
export PATH=$tools/env/bin:$PATH
if ! command -v goreleaser >/dev/null || ! command -v uv >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo "Packaging needs GoReleaser 2.11 and uv. Install them, or micromamba, and run this again." >&2
    exit 1
  fi
  # It would leave its cache and a list of environments in the home folder.
  HOME=$tools/home micromamba create --quiet --yes --root-prefix "$tools/mamba" --prefix "$tools/env" \
    --override-channels --channel conda-forge goreleaser=2.11 uv=0.12 >&2
fi
