name: CI

on:
  push:
  pull_request:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
    # The tests install their browsers only as root on Debian. A newer clippy would have new warnings.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          package-manager-cache: false
      # The runner's user owns both folders, so as root Firefox would refuse the one and git the other.
      - run: chown -R root "$HOME" "$GITHUB_WORKSPACE"
      - run: .ci/run
      - name: Build the site and the tarball
        if: github.ref_type == 'tag'
        run: npm run build && npm pack
      - uses: actions/upload-pages-artifact@v5
        if: github.ref_type == 'tag'
        with:
          path: dist
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: tarball
          path: slime-plate-*.tgz
          if-no-files-found: error

  # The jobs that may write run none of the project's code.
  site:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: tarball
      - name: Attach the tarball to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # A release that was made on GitHub's own page is there already.
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" slime-plate-*.tgz --clobber
          else
            gh release create "$GITHUB_REF_NAME" slime-plate-*.tgz --verify-tag --generate-notes
          fi
