# shellcheck shell=bash
# A Windows Python with PragColor's dependencies, under Debian 12's Wine 8. For scripts/windows.

wine_home=${PRAGCOLOR_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/pragcolor-wine}
wine_packages=(binutils fonts-inter openbox wine wine64 xclip xdotool xvfb)
export WINEPREFIX=$wine_home/prefix WINEDEBUG=-all LANG=C.UTF-8
# No offers to install .NET or a browser, the C library from below, and no debugger on a crash.
export WINEDLLOVERRIDES="mscoree,mshtml=;ucrtbase=n,b;winedbg.exe=;winemenubuilder.exe="
export WINEPATH="Z:$wine_home/python;Z:$wine_home/python/Library/bin" # where conda keeps its DLLs

# Set up whatever is missing or out of date, on a display that ends with the script.
start_wine() {
  apt_install "${wine_packages[@]}"
  mkdir -p "$wine_home"
  exec 9>"$wine_home/lock"
  flock 9 # Two runs would end each other's Wine.
  coproc xvfb { exec Xvfb -displayfd 1 -screen 0 1440x900x24 -noreset -nolisten tcp 2>/dev/null 9>&-; }
  display_server=$!
  trap 'wineserver -k || true; kill "$display_server"' EXIT
  read -rt 60 display_number <&"${xvfb[0]}"
  export DISPLAY=:$display_number
  unset WAYLAND_DISPLAY

  when_changed "$wine_home/wine.stamp" "$(cat "${BASH_SOURCE[0]}"; wine --version)" install_windows
  when_changed "$wine_home/python/packages.stamp" "$(cat pyproject.toml)" install_packages
  # Started by a program, Wine's services would hold its output open.
  wineserver --persistent 9>&-
  wine wineboot </dev/null &>/dev/null 9>&-
}

windows_python() {
  # It keeps its caches apart from Linux's, and can write only to a pipe.
  PYTHONPYCACHEPREFIX=Z:$wine_home/bytecode HYPOTHESIS_STORAGE_DIRECTORY=Z:$wine_home/hypothesis \
    PYTHONUNBUFFERED=1 wine "$wine_home/python/python.exe" "$@" </dev/null 2>&1 9>&- | cat
}

# when_changed STAMP TEXT FUNCTION: call the function, unless it last succeeded with this text.
when_changed() {
  [ "$(cat "$1" 2>/dev/null)" != "$2" ] || return 0
  rm -f "$1"
  "$3"
  printf %s "$2" >"$1"
}

install_windows() {
  if ! command -v micromamba >/dev/null; then
    echo "scripts/windows needs micromamba, to install a Python for Windows." >&2
    return 1
  fi
  echo "Setting up Wine in $wine_home" >&2
  rm -rf "$wine_home"/{prefix,python,icu,bytecode}
  local create=(micromamba create -qy -r "$wine_home/mamba" --platform win-64 -c conda-forge -p)
  "${create[@]}" "$wine_home/python" python=3.11 >&2
  "${create[@]}" "$wine_home/icu" icu=78 >&2
  rm -rf "$wine_home/python/lib" # a stray twin of Lib, which Windows would confuse with it

  { wine wineboot --init && wine winecfg -v win10 && wineserver --wait; } </dev/null 9>&-
  local windows=$WINEPREFIX/drive_c/windows
  # Wine's own C library lacks functions that NumPy calls.
  cp --remove-destination "$wine_home/python/ucrtbase.dll" "$windows/system32/"
  # Given a display profile, Qt calls a function that Wine lacks.
  rm -f "$windows"/system32/spool/drivers/color/*.icm
  cp /usr/share/fonts/opentype/inter/Inter-{Regular,SemiBold,Bold}.otf "$windows/Fonts/"
  cp "$wine_home"/icu/Library/bin/icu{uc,dt}78.dll "$windows/system32/"
}

install_packages() {
  local packages=$wine_home/python/Lib/site-packages
  rm -rf "$packages"
  # uv, since pip would read the dependencies' conditions as for Linux.
  uv pip install -q --target "$packages" --link-mode copy --only-binary :all: \
    --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
    -r pyproject.toml --extra test
  forward_icu "$packages/PySide6/Qt6Core.dll"
}

# Qt imports Windows' own icuuc.dll, which Wine lacks. Make one that forwards to conda-forge's.
forward_icu() (
  cd "$wine_home/icu" || exit
  {
    printf 'LIBRARY icuuc.dll\nEXPORTS\n'
    objdump -p "$1" | awk '$3 ~ /^ucnv_/ || $3 ~ /^UCNV_/ { print $3 " = icuuc78." $3 "_78" }'
  } >icuuc.def
  as /dev/null -o empty.o
  objcopy -O pe-x86-64 empty.o empty.obj
  ld -m i386pep --shared -e 0 -o "$WINEPREFIX/drive_c/windows/system32/icuuc.dll" icuuc.def empty.obj
)
