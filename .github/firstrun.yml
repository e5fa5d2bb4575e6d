scenarios:
  contributor:
    intent: A new contributor can install, check and bundle Firstrun.
    allow: [install, script, build]
    steps:
      - action: install
      - { id: lint, action: script, run: npm run lint }
      - { id: typecheck, action: script, run: npm run typecheck }
      - { id: bundle, action: build, run: npm run bundle }
