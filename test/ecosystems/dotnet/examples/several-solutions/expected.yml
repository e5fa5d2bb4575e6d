manager: dotnet
steps:
  - install: dotnet restore Server.sln
  - build: dotnet build Server.sln
  - test: dotnet test --solution Server.sln
notices: [several-solutions, downloads-while-building]
machine: { dotnet: 10.0.201 }
toolchain:
  - global.json asks for .NET 10.0.100, but this machine has 10.0.201.
