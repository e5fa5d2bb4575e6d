manager: dotnet
steps:
  - install: dotnet restore Words.sln
  - build: dotnet build Words.sln
  - test: dotnet test Words.sln
notices: [downloads-while-building]
run:
  tools: [dotnet]
  verdict: passed
  proved: [install, build, test]
  tests: { passed: 1, failed: 0, skipped: 1 }
