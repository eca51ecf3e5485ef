# For a tag such as v1.0.0: builds the .deb and the tarball, tries them on Ubuntu 22.04, and
# attaches them to a release.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v7
      - run: ./run package
      - name: The tag must be the project's version
        run: test -f "build/banrye_${GITHUB_REF_NAME#v}_amd64.deb"
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            build/banrye_*.deb
            build/banrye-*.tar.gz
  try:
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 20
    container: ubuntu:22.04
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - run: apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ./banrye_*.deb
      - run: mkdir unpacked && tar -xf banrye-*.tar.gz -C unpacked --strip-components=1
      - name: Each package must fuzz, and fix the README's example
        run: |
          for banrye in banrye unpacked/bin/banrye; do
            "$banrye" fuzz --runs 100 --empty --seed 1
            "$banrye" fix 2048 unpacked/share/doc/banrye/docs/examples/main.cpp | grep '^+ *break;'
          done
  release:
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes banrye_*.deb banrye-*.tar.gz
        env:
          GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
