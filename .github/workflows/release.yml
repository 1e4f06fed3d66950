# Builds, tests and packs waterbake for each system when a version is tagged. This workflow has not been run yet.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, container: "rust:1-bullseye", system: linux-x86_64, binary: waterbake }
          - { runner: windows-latest, system: windows-x86_64, binary: waterbake.exe }
          - { runner: macos-latest, system: macos-arm64, binary: waterbake }
    runs-on: ${{ matrix.runner }}
    # A program needs at least the glibc that it was built with. This container has 2.31.
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo test --locked
      - run: cargo build --locked --release
      - run: tar -czf waterbake-${{ matrix.system }}.tar.gz README.md CHANGELOG.md LICENSE-* docs -C target/release ${{ matrix.binary }}
      - uses: actions/upload-artifact@v4
        with:
          name: waterbake-${{ matrix.system }}
          path: waterbake-${{ matrix.system }}.tar.gz

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
