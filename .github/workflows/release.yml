name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  # Debian 12 is what the packages are checked on, and its glibc is the oldest that they will run with.
  debian:
    strategy:
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-24.04
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the program's version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid shiziqi | sed 's/.*[#@]//')"
      - name: Install ALSA's library and the packaging tools
        if: matrix.system == 'linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends dpkg-dev libasound2 python3
      - name: Install the cross-compiler and the packaging tools
        if: matrix.system == 'windows'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends advancecomp gcc-mingw-w64-x86-64-win32 python3 zip
          rustup target add x86_64-pc-windows-gnu
      - run: scripts/package.sh ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/packages/*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-darwin
      - run: scripts/package.sh macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/packages/*
          if-no-files-found: error

  draft:
    needs: [debian, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach the packages to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum shiziqi* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes shiziqi* SHA256SUMS
