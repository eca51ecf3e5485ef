# The corpus and the coverage report are kept as artifacts, and fuzz_changes.yml starts from them.
name: ClusterFuzzLite, nightly
on:
  schedule:
    - cron: "17 18 * * *"
  workflow_dispatch:
permissions: read-all
jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      max-parallel: 1 # In this order, since each works on the corpus that the last left.
      matrix:
        include:
          - {mode: batch, sanitizer: address, seconds: 2400}
          - {mode: batch, sanitizer: undefined, seconds: 1200}
          - {mode: prune, sanitizer: address, seconds: 600}
          - {mode: coverage, sanitizer: coverage, seconds: 600}
    steps:
      # ClusterFuzzLite reads base_os_version in project.yaml before it makes its own clone.
      - uses: actions/checkout@v7
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: ${{ matrix.sanitizer }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: ${{ matrix.mode }}
          fuzz-seconds: ${{ matrix.seconds }}
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
