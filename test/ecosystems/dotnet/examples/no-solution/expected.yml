scenario: { directory: src/My Lib }
manager: dotnet
steps:
  - install: dotnet restore 'My Lib.vbproj' && dotnet restore ../../tests/Tests.csproj
    directory: src/My Lib
  - build: dotnet build 'My Lib.vbproj' && dotnet build ../../tests/Tests.csproj
    directory: src/My Lib
  - test: dotnet test ../../tests/Tests.csproj --framework net9.0
    directory: src/My Lib
notices: [one-framework-tested, no-lockfile, downloads-while-building]
machine: { dotnet: 8.0.408 }
toolchain:
  - TargetFramework in tests/Tests.csproj asks for .NET 9, but this machine has 8.0.408.
