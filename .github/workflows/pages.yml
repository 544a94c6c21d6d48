# Publishes the game. Under Settings > Pages, set the source to "GitHub Actions" first.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

# One publication at a time, and none is cut off halfway.
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python3 build.py
      - run: python3 -m american_toad export public --url "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          PYTHONPATH: game
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
