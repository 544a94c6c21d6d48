# Attaches the site, the WordPress plugin and the package to the release of a tag such as v1.0.0.
name: Release

on:
  push:
    tags: ["v*"]

jobs:
  release:
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # the tests build earlier releases
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
      - run: python3 build.py test --all
      - run: python3 build.py dist --source "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Check that the tag is the package's version
        run: ls "dist/american_toad-${GITHUB_REF_NAME#v}-py3-none-any.whl"
      # A release that was drafted on the web exists already.
      - name: Attach the downloads
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
          fi
