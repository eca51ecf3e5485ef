name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      options: --privileged # bubblewrap makes namespaces
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3 # for Kotlin and Firefox's driver
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$PWD" && bash .ci/run
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: coverage
          path: build/coverage
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: findings
          path: build/*/tests/out/findings
          if-no-files-found: ignore
  toolchains:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      options: --privileged
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3 # for the newest clang, and what the tests need
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$PWD" && bash .ci/toolchains
