name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux }
          - { os: macos-latest, name: macos-arm }
          - { os: macos-15-intel, name: macos-intel }
          - { os: windows-latest, name: windows }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"

      - name: Run every check but Wine's, since Windows has a job of its own
        if: runner.os == 'Linux'
        run: .ci/run --without-wine

      - name: Test, build, and ask the executables a question
        if: runner.os != 'Linux'
        run: |
          scripts/test -q
          source scripts/setup.sh
          use_dev_venv
          pyinstaller --noconfirm build.spec
          scripts/test -q tests/release/test_executables.py

      - name: Pack, since an artifact alone loses links and the right to execute
        env:
          NAME: pragcolor-${{ matrix.name }}
        run: |
          mkdir packed
          cd dist
          case $RUNNER_OS in
            Linux)
              tar -czf "../packed/$NAME.tar.gz" pragcolor
              tar -czf "../packed/$NAME-portable.tar.gz" pragcolor-portable ;;
            macOS)
              ditto -c -k --keepParent PragColor.app "../packed/$NAME.zip"
              tar -czf "../packed/$NAME-portable.tar.gz" pragcolor-portable ;;
            Windows)
              7z a "../packed/$NAME.zip" pragcolor
              cp pragcolor-portable.exe "../packed/$NAME-portable.exe" ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: pragcolor-${{ matrix.name }}
          path: packed/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packed
          merge-multiple: true
      - name: Attach the executables to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" packed/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" packed/* --verify-tag --generate-notes
          fi
