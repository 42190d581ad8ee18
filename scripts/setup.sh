# shellcheck shell=bash
# What the scripts and CI share. Set PYTHON to choose the interpreter (3.11 or newer).

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

apt_install() {
  command -v apt-get >/dev/null || return 1
  [ "$(dpkg-query -Wf '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" != installed ] || return 0
  echo "Installing system packages: $*" >&2
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq >&2 || true # One broken source need not stop the rest.
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -o DPkg::Lock::Timeout=600 -qqy --no-install-recommends "$@" >&2
}

# use_venv FOLDER EXTRAS: activate a virtual environment, installing it if pyproject.toml changed.
use_venv() {
  local venv=$root/$1 bin=$root/$1/bin python=${PYTHON:-python3}
  [ "${OS:-}" != Windows_NT ] || bin=$venv/Scripts python=${PYTHON:-python} # under Git Bash
  if ! cmp -s "$root/pyproject.toml" "$venv/installed.toml"; then
    "$python" -c "import ensurepip" 2>/dev/null || apt_install python3-venv || true
    if ! "$python" -c "import sys; sys.exit(sys.version_info < (3, 11))"; then
      echo "PragColor needs Python 3.11 or newer. Install it, and name it in PYTHON." >&2
      return 1
    fi
    echo "Installing PragColor into $venv" >&2
    "$python" -m venv "$venv"
    (cd "$root" && "$bin/python" -m pip install -q --disable-pip-version-check -e ".$2" >&2)
    cp "$root/pyproject.toml" "$venv/installed.toml"
  fi
  export PATH=$bin:$PATH
}

# Everything for development, or on a Mac that torch does not support, all that the app needs.
use_dev_venv() {
  local extra=dev
  if [ "$(uname)" = Darwin ]; then
    [ "$(uname -m)" = arm64 ] && [ "$(sw_vers -productVersion | cut -d. -f1)" -ge 14 ] || extra="test"
  fi
  use_venv .venv-dev "[$extra]"
}

# qt_libraries PLATFORM...: on Debian or Ubuntu, install what Qt lacks for these platforms.
qt_libraries() {
  [ "$(uname)" = Linux ] || return 0
  local missing
  read -ra missing < <(python -m pragcolor_gui.display "$@")
  # If this fails, the commands still work, and the window names what it is missing.
  [ ${#missing[@]} = 0 ] || apt_install "${missing[@]}" || true
}
