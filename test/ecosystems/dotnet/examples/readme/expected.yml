scenario: { steps: readme, allow: [install, build, test, launch] }
manager: dotnet
steps:
  - install: dotnet restore
  - build: dotnet build
  - test: dotnet test
  - launch: dotnet run
notices: [readme-read, readme-fetch, downloads-while-building]
