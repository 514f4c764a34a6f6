# Copy to .gitlab-ci.yml. It expects survey.yaml, with `baseline: baseline/survey.json`, and that file.
# In the project's settings:
#   - set the variable REPORTGEN_GIT_URL to reportgen's git address and a tag, as in https://HOST/reportgen.git@TAG;
#   - add a pipeline schedule, and allow the job token to push to the repository;
#   - choose who may see Pages.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule" || $CI_PIPELINE_SOURCE == "web"

stages: [report, verdict]

default:
  image: python:3.13

pages:
  stage: report
  # Two runs must not both add to the baseline.
  resource_group: survey-report
  before_script:
    - apt-get update
    - apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
    - pip install "git+${REPORTGEN_GIT_URL:?Set this variable to the git address of reportgen}"
    # Fetch the latest wave here, unless it is in the repository.
  script:
    # A missing baseline exits with 2, and stops the job. Exit 3 is dealt with once the report is published.
    - |
      status=0
      reportgen build survey.yaml --out reports --format html,pdf,json || status=$?
      echo "$status" > status.txt
      [ "$status" = 0 ] || [ "$status" = 3 ] || exit "$status"
    # By extension, so that a rows file is never published.
    - |
      mkdir public
      (cd reports && find . \( -name '*.html' -o -name '*.pdf' \) -exec cp --parents -t ../public {} +)
      cp public/survey.html public/index.html
    # A flagged wave enters the history only after someone has looked at it.
    - |
      if [ "$status" = 0 ] && ! cmp -s reports/survey.json baseline/survey.json; then
        cp reports/survey.json baseline/survey.json
        git add baseline/survey.json
        git -c user.name="Survey report" -c user.email=survey-report@example.invalid commit -m "Add the latest wave"
        git push origin "HEAD:refs/heads/$CI_COMMIT_BRANCH"
      fi
  artifacts:
    paths: [public, status.txt]

# A job of its own, since Pages publishes only what a successful job leaves.
flags:
  stage: verdict
  script:
    - |
      [ "$(cat status.txt)" = 0 ] && exit 0
      echo "A flag under fail_on was raised. The report is published, and the baseline is unchanged."
      exit 3
