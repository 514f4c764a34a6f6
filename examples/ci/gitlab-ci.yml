# Copy to .gitlab-ci.yml. It expects survey.yaml, with `baseline: baseline/survey.json`, and that file.
# In the project's settings:
#   - set the variable REPORTGEN_GIT_URL to reportgen's git address and a tag, as in https://HOST/reportgen.git@TAG;
#   - add a pipeline schedule, and allow the job token to push to the repository;
#   - keep the project private: it holds the baseline.
# The reports are kept as an artifact of each run, for the project's developers, and published nowhere.
# WARNING: setting the variable PUBLISH_REPORTS to `yes` puts every report on a Pages site, with each split's. Unless
# access to Pages is restricted, anyone on the internet can read it.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule" || $CI_PIPELINE_SOURCE == "web"

stages: [report, publish, verdict]

default:
  image: python:3.13

report:
  stage: report
  # Two runs must not both add to the baseline.
  resource_group: survey-report
  before_script:
    - apt-get update
    - apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 '?exact-name(libharfbuzz-subset0)'
    - pip install "git+${REPORTGEN_GIT_URL:?Set this variable to the git address of reportgen}"
    # Fetch the latest wave here, unless it is in the repository.
  script:
    # A missing baseline exits with 2, and stops the job. Exit 3 is dealt with once the report is kept.
    - |
      status=0
      reportgen build survey.yaml --out reports --format html,pdf,json || status=$?
      echo "$status" > status.txt
      [ "$status" = 0 ] || [ "$status" = 3 ] || exit "$status"
    # By extension, so that a rows file never leaves the job.
    - |
      mkdir gathered
      (cd reports && find . \( -name '*.html' -o -name '*.pdf' \) -exec cp --parents -t ../gathered {} +)
      cp gathered/survey.html gathered/index.html
    # A flagged wave enters the history only after someone has looked at it.
    - |
      if [ "$status" = 0 ] && ! cmp -s reports/survey.json baseline/survey.json; then
        cp reports/survey.json baseline/survey.json
        git add baseline/survey.json
        git -c user.name="Survey report" -c user.email=survey-report@example.invalid commit -m "Add the latest wave"
        git push origin "HEAD:refs/heads/$CI_COMMIT_BRANCH"
      fi
  artifacts:
    access: developer
    paths: [gathered, status.txt]

pages:
  stage: publish
  rules:
    - if: $PUBLISH_REPORTS == "yes"
  script:
    - mv gathered public
  artifacts:
    paths: [public]

# A job of its own, since a failed job hands no report on.
flags:
  stage: verdict
  script:
    - |
      [ "$(cat status.txt)" = 0 ] && exit 0
      echo "A flag under fail_on was raised. The report is kept, and the baseline is unchanged."
      exit 3
