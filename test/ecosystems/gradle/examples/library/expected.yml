manager: gradle
steps:
  - install: gradle dependencies
  - build: gradle assemble
  - test: gradle test
notices: [downloads-while-building]
