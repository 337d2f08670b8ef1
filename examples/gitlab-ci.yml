# Include in .gitlab-ci.yml. It expects texproof among the project's dev dependencies.
texproof-shard:
  image: node:22-bookworm
  parallel: 3
  script:
    - apt-get update && apt-get install -y libegl1 libegl-mesa0 libgl1-mesa-dri
    - npm ci
    # Failing cases give 1, and are left for the merge to judge.
    - npx texproof run --runner egl --baseline texproof-baseline.json --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --out "shards/$CI_NODE_INDEX" || test $? -eq 1
  artifacts:
    paths:
      - shards/*/results.json

texproof-report:
  image: node:22-bookworm
  needs: [texproof-shard]
  script:
    - npm ci
    - npx texproof merge shards/*/results.json --out texproof-results
  artifacts:
    when: always
    expose_as: texproof report
    paths:
      - texproof-results/
    reports:
      junit: texproof-results/junit.xml
