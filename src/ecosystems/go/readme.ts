import type { ReadmeRules } from '../readme-rules.ts';

export const readme: ReadmeRules = {
  words: { programs: 'go', installers: 'go' },
  patterns: {
    build: /^go install\b/,
    test: /^go test\b/,
    launch: /^go run (?:\.|\S*(?:main|server)\.go|\S*cmd\/)|^air$/,
    core: /^go run (?:\.|main\.go)$|^go (?:build|test)(?: -v| -o \S+)*(?: \.\/\.\.\.| \.)?$/,
    installsProject: /^go mod download/,
    fetches: /^go mod/,
    dependsOn: /^\s*(?:import )?"([\w.-]+\.\w+\/[\w./-]+)"$/,
    scaffolds: /^go mod init/,
  },
  manifests: ['go.mod'],
  fetchStep: { manager: 'go', command: 'go mod download', before: /^(?:go(?! install [^-.])|make|just|task|mage)\b/ },
  buildsExecutables: true,
};
