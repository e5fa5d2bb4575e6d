import type { ReadmeRules } from '../readme-rules.ts';

export const readme: ReadmeRules = {
  words: {
    programs: 'cmake ccmake ctest ninja conan vcpkg',
    wholeCommands: 'ctest',
    testRunners: 'ctest',
    buildSystems: 'cmake vcpkg conan',
    compilers: 'cmake ninja',
  },
  patterns: {
    test: /^cmake --build .*(?:--target|-t)[ =](?:tests?|check)(?: |$)|^ninja (?:\S+ )*(?:test|check)(?: |$)/,
    core: /^cmake(?: \.{1,2}\/?| -[SB] ?[\w./]+| --build [\w./]+)+$|^(?:ctest|ninja)$/,
    otherSystem: /^cmake .*-G ?"?(?:Visual Studio|Xcode|NMake|MinGW|MSYS)/,
    copiesIntoSystem:
      /^cmake --install |^cmake --build .*(?:--target|-t)[ =]install(?: |$)|^ninja(?: -C \S+)? install$/,
    compiles: /^cmake(?: -S ?\w\S*| --build(?!.*(?:--target|-t)[ =])|(?! --build| --install| -[EP] ))|^ctest/,
    addsDependency: /^(?:\.\/)?vcpkg (?:install|add) \w|^conan install --requires/,
    interactive: /^(?:ccmake|cmake-gui)\b/,
  },
  buildsExecutables: true,
};
