# shellcheck shell=bash
# What each script needs from the system, and how it gets it. Sourced by the other scripts.

# shellcheck disable=SC2034
build_packages=(
  ca-certificates ccache cmake g++ ninja-build pkg-config
  coinor-libclp-dev libboost-dev libcli11-dev libcsv-dev libeigen3-dev
  libfmt-dev libgrpc++-dev libjs-chart.js libprotobuf-dev libspdlog-dev libsqlite3-dev libsqlitecpp-dev
  libssl-dev libtomlplusplus-dev libutfcpp-dev libzstd-dev
  nlohmann-json3-dev protobuf-compiler protobuf-compiler-grpc zlib1g-dev
)
deb_packages=(dpkg-dev file)
test_packages=(
  chromium fonts-dejavu-core git libgmock-dev libgtest-dev librapidcheck-dev openssl python3-venv time
)
sanitizer_packages=(clang-16 libclang-rt-16-dev)
lint_packages=(clang-format-22 clang-tidy-22 shellcheck)

is_installed() {
  [[ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" == installed ]]
}

# Installs those of the named Debian packages that are missing. Other systems are told the names.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get. If a step fails, install its equivalents of: $*" >&2
    return
  fi

  local package missing=() as_root=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  if ((${#missing[@]} == 0)); then
    return
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Please have an administrator run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi

  echo "Installing with apt-get: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
}

# Puts the Python test and lint tools in build/venv, and that first on the PATH.
use_python_tools() {
  local venv="$PWD/build/venv"
  if ! cmp -s tests/requirements.txt "$venv/requirements.txt"; then
    echo "Installing tests/requirements.txt into build/venv" >&2
    python3 -m venv "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check -r tests/requirements.txt
    cp tests/requirements.txt "$venv/"
  fi
  PATH="$venv/bin:$PATH"
}

# Installs the packages that a folder's lock file names. Node.js from elsewhere than Debian brings its own npm.
install_node_packages() {
  local folder=$1
  command -v npm >/dev/null || install_packages npm
  if ! cmp -s "$folder/package-lock.json" "$folder/node_modules/installed-lock.json"; then
    echo "Installing $folder/package-lock.json" >&2
    npm ci --prefix "$folder" --silent --ignore-scripts
    cp "$folder/package-lock.json" "$folder/node_modules/installed-lock.json"
  fi
}

# Configures and builds a CMake preset, with one job for each core.
build_preset() {
  cmake --preset "$1" --log-level=WARNING >&2
  cmake --build --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}
