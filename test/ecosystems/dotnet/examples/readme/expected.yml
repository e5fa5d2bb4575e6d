scenario: { steps: readme, allow: [install, build, test, launch] }
manager: dotnet
steps:
  - install: dotnet restore
  - build: dotnet build
  - test: dotnet test
  - launch: dotnet run
notices: [downloads-while-building, readme-read, readme-fetch]
