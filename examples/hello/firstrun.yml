# yaml-language-server: $schema=../../docs/firstrun.schema.json
scenarios:
  hello:
    intent: A new contributor can install, build and test.
    directory: examples/hello
    allow: [env-save, install, build, test]
