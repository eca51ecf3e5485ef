#!/bin/bash
# Builds the fuzz targets into $OUT with the compiler, flags and engine that it is given.
set -euo pipefail

# The image runs a copy of this file, from the checkout. Elsewhere it is run where it lies.
root=$(dirname "$(dirname "$(readlink -f "$0")")")
[[ -d $root/fuzz/puzzles ]] || root=$PWD
build=${WORK:-$(mktemp -d)}/banrye-build

rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles" # An earlier build may have had another compiler.
cmake -S "$root" -B "$build" -G Ninja -DCMAKE_CXX_COMPILER="$CXX" \
  -DCMAKE_CXX_FLAGS="${CXXFLAGS-}" -DBANRYE_FUZZING_ENGINE="$LIB_FUZZING_ENGINE"
cmake --build "$build"

mkdir -p "$OUT"
for program in "$build"/libexec/banrye/*; do
  name=$(basename "$program")
  longest=20500
  [[ $name != parse && $name != shape ]] || longest=512
  cp "$program" "$OUT/$name"
  cp "$root/fuzz/puzzles/readers/banrye.dict" "$OUT/$name.dict"
  printf '[libfuzzer]\nmax_len = %s\n' "$longest" >"$OUT/$name.options"
  rm -f "$OUT/${name}_seed_corpus.zip"
  (cd "$root/corpus" && zip -qr - "$name" regression -i '*.in') >"$OUT/${name}_seed_corpus.zip"
done
