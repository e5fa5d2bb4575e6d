scenario: { directory: src/Api, allow: [install, build, test, launch] }
manager: dotnet
steps:
  - install: dotnet tool restore && dotnet restore Shop.slnx --locked-mode
  - { build: dotnet build Api.csproj, directory: src/Api }
  - { launch: dotnet run --project Api.csproj, directory: src/Api }
notices: [downloads-while-building]
needs:
  dotnet build: []
  dotnet restore --locked-mode: [install]
  dotnet tool install -g dotnet-ef: [install]
  dotnet add Api.csproj package Serilog: [install]
  nuget restore: [install]
  dotnet run: [launch]
  dotnet run -p:Fast=true --project ../Api: [launch]
  dotnet run --project ../../tests: []
  dotnet watch test: [launch]
