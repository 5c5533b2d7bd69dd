name: Deploy to Pages

# In the repository's settings, set Pages > Source to GitHub Actions first.
# Only the latest commit of main is deployed, once it has passed its tests. Two pushes may finish
# theirs in either order.
on:
  workflow_run:
    workflows: [Test]
    types: [completed]
    branches: [main]

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  deploy:
    # For this event, github.sha is the tip of main as the tests end.
    if: >-
      github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
      && github.event.workflow_run.head_sha == github.sha
    # On the job, so that a run which is skipped cannot cancel one that waits.
    concurrency: pages
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - uses: ./.github/tools
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build
        env:
          CROSSTAIL_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
