# shellcheck shell=bash disable=SC2034  # The lists are used by ./run.
# The Debian packages that each task needs, and how the missing ones are installed.

to_build=(cmake ninja-build g++ clang llvm libclang-rt-dev libhwy-dev libfmt-dev libcli11-dev
  nlohmann-json3-dev librapidcheck-dev libgtest-dev libbenchmark-dev tao-pegtl-dev
  libtomlplusplus-dev libyaml-cpp-dev libutf8proc-dev libasm-java libclang-dev node-acorn)
to_test=(python3 bubblewrap default-jdk-headless nodejs chromium git zip dpkg-dev file lcov
  golang-go rustc python3-venv patch zsh fish)
to_lint=(clang-format clang-tidy shellcheck python3 flake8 mypy eslint node-typescript checkstyle
  default-jdk-headless git)

# From conda-forge. Its clang has a system root of its own, so it needs every library from there.
newest=(clangxx compiler-rt fmt libhwy cli11 nlohmann_json tomlplusplus yaml-cpp libutf8proc)

cache=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/banrye
kotlin_prefix=$cache/kotlin
export BANRYE_NEWEST=$cache/newest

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

install_packages() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  echo "run: installing $*"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends -o Dpkg::Use-Pty=0 "$@" >/dev/null
} >&2 </dev/null

need() {
  local missing
  if ! command -v apt-get >/dev/null; then
    # shellcheck disable=SC2154  # root is set by ./run.
    [[ -x $root/build/default/bin/banrye ]] ||
      echo "run: there is no apt here. Install your system's equivalents of: $*" >&2
    return
  fi
  mapfile -t missing < <(missing_of "$@")
  if ((${#missing[@]} == 0)) || install_packages "${missing[@]}"; then return; fi
  echo "run: could not install: ${missing[*]}" >&2
  exit 2
}

# Debian's Kotlin is too old, so it comes from conda-forge where micromamba is at hand.
need_kotlin() {
  if command -v kotlinc >/dev/null || ! command -v micromamba >/dev/null; then return; fi
  echo "run: installing kotlin in $kotlin_prefix" >&2
  micromamba create -y -q -p "$kotlin_prefix" --override-channels -c conda-forge kotlin >&2 </dev/null ||
    echo "run: could not install kotlin" >&2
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
      *.go) wanted+=(golang-go) ;;
      *.rs) wanted+=(rustc) ;;
      *.js | *.mjs | *.cjs) wanted+=(nodejs) ;;
    esac
  done
  mapfile -t wanted < <(printf '%s\n' "${wanted[@]}" | sort -u)
  (need "${wanted[@]}") || true
}
