# Copy to .github/workflows/survey.yml. It expects survey.yaml, with `baseline: baseline/survey.json`, and that file.
# In the repository's settings:
#   - set the variable REPORTGEN_GIT_URL to reportgen's git address and a tag, as in https://HOST/reportgen.git@TAG;
#   - keep the repository private: it holds the baseline, and whoever can read it can download the reports.
# The reports are kept as an artifact of each run, and published nowhere.
# WARNING: setting the variable PUBLISH_REPORTS to `yes`, with GitHub Actions as the source of Pages, puts every report
# on a web site, with each split's. On most plans anyone on the internet can read it, even if the repository is private.
name: Survey report

on:
  schedule:
    - cron: "17 6 1 * *"
  workflow_dispatch:

# Two runs must not both add to the baseline.
concurrency: survey-report

jobs:
  report:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    outputs:
      status: ${{ steps.build.outputs.status }}
    steps:
      - uses: actions/checkout@v5
        with:
          # The branch's tip, which may hold a newer baseline than the commit that queued this run.
          ref: ${{ github.ref }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - name: Install
        env:
          REPORTGEN_GIT_URL: ${{ vars.REPORTGEN_GIT_URL }}
        run: |
          sudo apt-get update
          sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 '?exact-name(libharfbuzz-subset0)'
          pip install "git+${REPORTGEN_GIT_URL:?Set this variable to the git address of reportgen}"

      # Fetch the latest wave here, unless it is in the repository.

      # A missing baseline exits with 2, and stops the job. Exit 3 is dealt with once the report is kept.
      - name: Build
        id: build
        run: |
          status=0
          reportgen build survey.yaml --out reports --format html,pdf,json || status=$?
          echo "status=$status" >> "$GITHUB_OUTPUT"
          [ "$status" = 0 ] || [ "$status" = 3 ] || exit "$status"

      # By extension, so that a rows file never leaves the job.
      - name: Gather the reports
        run: |
          mkdir gathered
          (cd reports && find . \( -name '*.html' -o -name '*.pdf' \) -exec cp --parents -t ../gathered {} +)
          cp gathered/survey.html gathered/index.html

      # A flagged wave enters the history only after someone has looked at it.
      - name: Keep the baseline
        if: steps.build.outputs.status == '0'
        run: |
          cp reports/survey.json baseline/survey.json
          git add baseline/survey.json
          git diff --cached --quiet && exit 0
          git -c user.name="Survey report" -c user.email=survey-report@example.invalid commit -m "Add the latest wave"
          git push

      - uses: actions/upload-artifact@v4
        with:
          name: reports
          path: gathered

      - name: Fail on a flag
        if: steps.build.outputs.status == '3'
        run: |
          echo "::error::A flag under fail_on was raised. The report is kept, and the baseline is unchanged."
          exit 3

  publish:
    needs: report
    if: ${{ !cancelled() && vars.PUBLISH_REPORTS == 'yes' && contains(fromJSON('["0", "3"]'), needs.report.outputs.status) }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: reports
          path: public
      - uses: actions/upload-pages-artifact@v4
        with:
          path: public
      - id: pages
        uses: actions/deploy-pages@v4
