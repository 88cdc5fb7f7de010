#!/bin/sh
# Installs afore @VERSION@ for this user, on Linux or macOS. It edits no shell profile.
#
#   AFORE_PREFIX         gets bin/afore, and the man pages, completions and licences in share/ (default: ~/.local)
#   AFORE_DOWNLOAD_URL   the folder that holds the archives, such as a mirror
set -eu

version='@VERSION@'
released_at='@REPOSITORY@/releases/download/v@VERSION@'
# Written in, so that a mirror cannot change both an archive and its checksum.
checksums='
@CHECKSUMS@
'

fail() {
  echo "afore was not installed. $*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

target() {
  case $(uname -m) in
    x86_64 | amd64) processor=x86_64 ;;
    arm64 | aarch64) processor=aarch64 ;;
    *) processor=$(uname -m) ;;
  esac
  case $(uname -s) in
    Linux) echo "$processor-unknown-linux-gnu" ;;
    Darwin) echo "$processor-apple-darwin" ;;
    *) echo "$processor-$(uname -s)" ;;
  esac
}

download() {
  if has curl; then
    curl --fail --silent --show-error --location --retry 2 --output "$2" "$1"
  elif has wget; then
    wget -q -O "$2" "$1"
  else
    fail "It needs curl or wget."
  fi
}

sha256() {
  if has sha256sum; then
    sha256sum <"$1"
  elif has shasum; then
    shasum -a 256 <"$1"
  else
    fail "It needs sha256sum or shasum to check the download."
  fi
}

# Nothing runs until the last line, so a download of this script that was cut short does no harm.
main() {
  name=afore-$version-$(target)
  expected=$(echo "$checksums" | awk -v file="$name.tar.gz" '$2 == file { print $1 }')
  [ -n "$expected" ] || fail "There is no $name.tar.gz for this system. Build afore with cargo."
  url=${AFORE_DOWNLOAD_URL:-$released_at}/$name.tar.gz
  prefix=${AFORE_PREFIX:-$HOME/.local}

  mkdir -p "$prefix/bin" || fail "Set AFORE_PREFIX to a folder that you can write to."
  # Beside its place, so that the binary is replaced in one step under running hooks.
  work=$(mktemp -d "$prefix/bin/.afore.XXXXXX") || fail "Set AFORE_PREFIX to a folder that you can write to."
  trap 'rm -rf "$work"' EXIT
  trap 'exit 1' HUP INT TERM

  download "$url" "$work/archive" || fail "Could not download $url."
  actual=$(sha256 "$work/archive")
  [ "${actual%% *}" = "$expected" ] || fail "The checksum of $url is ${actual%% *}, and should be $expected."
  tar -xzof "$work/archive" -C "$work"
  from=$work/$name share=$prefix/share
  "$from/afore" --version >/dev/null || fail "The binary does not run here. Build afore with cargo."

  mkdir -p "$share/man/man1" "$share/doc/afore" "$share/bash-completion/completions" "$share/zsh/site-functions" \
    "$share/fish/vendor_completions.d"
  cp "$from"/man/man1/* "$share/man/man1"
  cp -R "$from"/docs "$from"/README.md "$from"/*LICEN* "$share/doc/afore"
  cp "$from/completions/afore.bash" "$share/bash-completion/completions/afore"
  cp "$from/completions/_afore" "$share/zsh/site-functions"
  cp "$from/completions/afore.fish" "$share/fish/vendor_completions.d"
  mv -f "$from/afore" "$prefix/bin/afore"

  echo "afore $version is in $prefix/bin."
  case :$PATH: in
    *:"$prefix/bin":*) ;;
    *) echo "Add that folder to your PATH." ;;
  esac
  first=$(command -v afore || true)
  [ -z "$first" ] || [ "$first" = "$prefix/bin/afore" ] || echo "Another afore, $first, comes first on your PATH. Remove it."
  echo "Next, run: afore setup"
}

main
