# The Debian packages that the project needs, and a function that installs the missing ones. For `source`.
# shellcheck shell=bash disable=SC2034

build_packages=(g++ make cmake pkg-config python3-glad fonts-dejavu-core fonts-nanum
  libcli11-dev libegl-dev libegl-mesa0 libfmt-dev
  libgl-dev libgl1-mesa-dri libglfw3-dev libglm-dev libglx-mesa0 libimgui-dev libopengl-dev libstb-dev
  libdraco-dev libmeshoptimizer-dev libtinygltf-dev nlohmann-json3-dev zlib1g-dev)
test_packages=(ffmpeg git glslang-tools libbenchmark-dev libbullet-dev libgmock-dev libgtest-dev librapidcheck-dev
  libminizip-dev locales openbox x11-xkb-utils x11-xserver-utils xdotool xserver-xorg-video-dummy xvfb)
lint_packages=(clang clang-format dpkg-dev file libclang-rt-dev ninja-build python3)
cross_packages=(make cmake dpkg-dev fonts-dejavu-core fonts-nanum python3 xz-utils)
windows_packages=(g++-mingw-w64-x86-64-posix python3-glad)

uses_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

install_packages() {
  uses_apt || return 0 # elsewhere, CMake fetches the libraries that it cannot find
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *'ok installed'* ]] || missing+=("$package")
  done
  # Slim images leave out /usr/share/doc, where Debian keeps the source of Dear ImGui's OpenGL back end.
  if [[ " $* " == *' libimgui-dev '* && " ${missing[*]} " != *' libimgui-dev '* && ! -d /usr/share/doc/libimgui-dev/examples ]]; then
    missing+=(libimgui-dev)
  fi
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing the missing Debian packages: ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends --reinstall \
    -o 'Dpkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*' "${missing[@]}" >&2
}
