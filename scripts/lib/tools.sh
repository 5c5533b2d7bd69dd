# Finds or installs the tools that the scripts need. Source it; it moves to the project's root.
# What is on PATH comes first. The rest goes in the user's cache, so that other clones reuse it.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TRUNK_VERSION=0.21.14
TOOLS="${CROSSTAIL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/crosstail}"
PATH="$PATH:$HOME/.cargo/bin:/usr/sbin"

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Whether `$1 --version` reports version $2.
has_version() { has "$1" && "$1" --version 2>/dev/null | grep -qF " $2"; }

# Builds version $2 of program $1 into the cache, with the dependencies that its lock file names.
# Unoptimised, because that is several times sooner. The other arguments say which crate.
cargo_install() {
  local program=$1 version=$2
  shift 2
  say "Building $program $version, once. This takes a few minutes."
  cargo install --locked --debug --root "$TOOLS/$program-$version" \
    --config profile.dev.debug=false "$@"
}

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi; }

# Installs Debian packages where that needs no password; otherwise says what to do ($1).
system_install() {
  local advice=$1
  shift
  has apt-get || fail "$advice"
  as_root true 2>/dev/null || fail "$advice On Debian: sudo apt-get install $*"
  say "Installing $*"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Debian starts nginx as a public service when it installs it. The tests start their own.
need_nginx() {
  has nginx && return
  system_install "nginx is missing. Install it and run this again." nginx-light
  as_root invoke-rc.d nginx stop >/dev/null 2>&1 || true
  as_root update-rc.d nginx disable >/dev/null 2>&1 || true
}

need_rust() {
  has cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && return
  has rustup || fail "Rust's wasm32-unknown-unknown target is missing. Add it as you installed Rust."
  say "Adding Rust's WebAssembly target"
  rustup target add wasm32-unknown-unknown
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  has rustup || fail "rustfmt or clippy is missing. Add them as you installed Rust."
  say "Adding rustfmt and clippy"
  rustup component add rustfmt clippy
}

need_trunk() {
  local home="$TOOLS/trunk-$TRUNK_VERSION"
  PATH="$PATH:$home/bin"
  has trunk && return
  if has micromamba; then
    say "Installing Trunk $TRUNK_VERSION from conda-forge"
    micromamba create -y -q -p "$home" -c conda-forge "trunk=$TRUNK_VERSION" && return
  fi
  # Trunk's locked libdeflate asks for a feature that GCC 16 has dropped, unless told that it is on.
  local flags=${CFLAGS:-}
  "${CC:-cc}" -mevex512 -E - </dev/null >/dev/null 2>&1 || flags+=" -D__EVEX512__"
  CFLAGS=$flags cargo_install trunk "$TRUNK_VERSION" "trunk@$TRUNK_VERSION"
}

# The program and the crate must be the same version.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  has_version wasm-bindgen "$version" && return
  PATH="$TOOLS/wasm-bindgen-cli-$version/bin:$PATH"
  hash -r
  has_version wasm-bindgen "$version" && return
  grep -qF "\"=$version\"" scripts/wasm-bindgen/Cargo.toml ||
    fail "Cargo.lock has wasm-bindgen $version. Name that version in scripts/wasm-bindgen/Cargo.toml too."
  cargo_install wasm-bindgen-cli "$version" --path scripts/wasm-bindgen --target-dir target/wasm-bindgen
}

need_npm_packages() {
  has npm || fail "Node.js 20 or later is missing. Install it from https://nodejs.org and run this again."
  PATH="$PWD/node_modules/.bin:$PATH"
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the npm packages"
  npm ci --ignore-scripts --no-audit --no-fund
}

# Sets CHROMIUM, unless the user has. The headless shell opens a page in half the time.
need_chromium() {
  local candidate
  for candidate in "${CHROMIUM:-}" chromium-headless-shell chromium google-chrome chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if [ -n "$candidate" ] && has "$candidate"; then
      CHROMIUM=$(command -v "$candidate")
      export CHROMIUM
      return
    fi
  done
  system_install "Chromium is missing. Install it or Chrome, or set CHROMIUM to its path." \
    chromium-headless-shell fonts-noto-cjk fonts-inter
  CHROMIUM=$(command -v chromium-headless-shell)
  export CHROMIUM
}
