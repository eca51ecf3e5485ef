# shellcheck shell=bash disable=SC2034,SC2154  # ./run uses the lists, and sets root.
# The Debian packages that each task needs, and how the missing ones are installed.

to_build=(cmake ninja-build g++ clang llvm libclang-rt-dev libhwy-dev libfmt-dev libxxhash-dev
  nlohmann-json3-dev librapidcheck-dev libgtest-dev libbenchmark-dev tao-pegtl-dev
  libtomlplusplus-dev libyaml-cpp-dev libutf8proc-dev libcmark-gfm-dev libpugixml-dev libasm-java libclang-dev node-acorn)
to_test=(python3 gdb bubblewrap default-jdk-headless nodejs git zip dpkg-dev file lcov
  golang-go rustc python3-venv patch zsh fish chromium-driver firefox-esr lintian
  mono-mcs libmono-system-numerics4.0-cil)
to_lint=(clang-format clang-tidy shellcheck python3 flake8 mypy eslint node-typescript checkstyle
  default-jdk-headless git)

# From conda-forge. Its clang has a system root of its own, so it needs every library from there.
newest=(clangxx compiler-rt fmt libhwy xxhash nlohmann_json tomlplusplus yaml-cpp libutf8proc cmark-gfm
  pugixml)

cache=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/banrye
export BANRYE_NEWEST=$cache/newest PATH=$PATH:$cache/kotlin/bin:$cache/geckodriver/bin

# These may have come from somewhere other than apt.
declare -A provides=([nodejs]=node [default-jdk-headless]=javac [bubblewrap]=bwrap [golang-go]=go
  [rustc]=rustc)

# Prints those of the given packages that are not installed.
missing_of() {
  local installed package
  installed=$(dpkg-query -W -f='${db:Status-Abbrev}${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    if [[ $'\n'$installed$'\n' == *$'\n'"ii $package"$'\n'* ]]; then continue; fi
    if [[ -v provides[$package] ]] && command -v "${provides[$package]}" >/dev/null; then continue; fi
    echo "$package"
  done
}

# Two tasks may be running, and apt gives up if its lists are in use.
apt_as_root() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  flock "${BASH_SOURCE[0]}" "${as_root[@]}" apt-get -qq "$@" >/dev/null </dev/null
}

# Prints those of the given packages that apt's lists have.
offered_of() { grep -Fx -f <(printf '%s\n' "$@") <(apt-cache pkgnames) | sort; }

install_offered() {
  local offered updated=$root/build/.apt-updated
  # Lists that were fresh once are not fetched again for what they lack.
  if [[ -e $updated && -n $(apt-get indextargets) && -z $(offered_of "$@") ]]; then return; fi
  apt_as_root update || return
  mkdir -p "$root/build" && touch "$updated"
  mapfile -t offered < <(offered_of "$@")
  ((${#offered[@]} > 0)) || return 0
  echo "run: installing ${offered[*]}" >&2
  apt_as_root install -y --no-install-recommends -o Dpkg::Use-Pty=0 "${offered[@]}"
}

# A package that cannot be had is left out. The system may have its files under another name, and
# otherwise CMake or the test that wants them says so.
need() {
  local missing
  mapfile -t missing < <(missing_of "$@")
  ((${#missing[@]} > 0)) || return 0
  if command -v apt-get >/dev/null && ! install_offered "${missing[@]}"; then
    echo "run: could not install: ${missing[*]}" >&2
    exit 2
  fi
  mapfile -t missing < <(missing_of "$@")
  if ((${#missing[@]} > 0)) && [[ ! -x $root/build/default/bin/banrye ]]; then
    echo "run: apt cannot install these here, so going on with what this system has for: ${missing[*]}" >&2
  fi
}

# from_conda_forge PROGRAM PACKAGE, where micromamba is at hand. Its folder is put on the PATH above.
from_conda_forge() {
  if command -v "$1" >/dev/null || ! command -v micromamba >/dev/null; then return; fi
  echo "run: installing $2 in $cache/$2" >&2
  micromamba create -y -q -p "$cache/$2" --override-channels -c conda-forge "$2" >&2 </dev/null ||
    echo "run: could not install $2" >&2
}

# Debian's Kotlin is too old.
need_kotlin() { from_conda_forge kotlinc kotlin; }

# Debian 12 has no driver for Firefox.
need_to_test() {
  need "${to_build[@]}" "${to_test[@]}"
  need_kotlin
  from_conda_forge geckodriver geckodriver
}

need_newest() {
  if [[ -x $BANRYE_NEWEST/bin/clang++ ]]; then return; fi
  echo "run: installing ${newest[*]} in $BANRYE_NEWEST" >&2
  micromamba create -y -q -p "$BANRYE_NEWEST" --override-channels -c conda-forge "${newest[@]}" >&2 </dev/null &&
    return
  echo "run: could not install them; this needs micromamba" >&2
  exit 2
}

# `check` itself says what it lacks, so a failure to install is not the end.
need_to_check() {
  local word files=() wanted=(bubblewrap)
  for word; do
    [[ $word != -- ]] || break
    files+=("$word")
    if [[ -d $word && $word != -* ]]; then
      mapfile -t -O "${#files[@]}" files < <(find "$word" -mindepth 1 -maxdepth 8 -name '.?*' -prune -o -type f -print)
    fi
  done
  for word in "${files[@]}"; do
    case $word in
      *.java | *.kt) wanted+=(default-jdk-headless) ;;&
      *.kt) need_kotlin ;;
      *.py) wanted+=(python3) ;;
      *.cs) wanted+=(mono-mcs libmono-system-numerics4.0-cil) ;;
      *.go) wanted+=(golang-go) ;;
      *.rs) wanted+=(rustc) ;;
      *.js | *.mjs | *.cjs) wanted+=(nodejs) ;;
    esac
  done
  mapfile -t wanted < <(printf '%s\n' "${wanted[@]}" | sort -u)
  (need "${wanted[@]}") || true
}
