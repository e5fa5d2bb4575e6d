import type { Ecosystem } from '../ecosystem.ts';

const NAME = String.raw`(?<name>(?:@[\w.-]+(?:/|%2[fF]))?\w[\w.-]*)`;

export const registry: Ecosystem['registry'] = {
  group: 'npm',
  domains: ['npmjs.org', 'npmjs.com', 'yarnpkg.com'],
  onward: {
    'download.cypress.io': ['browsers'],
    'registry.npmmirror.com': ['registry.npmmirror.com', 'cdn.npmmirror.com'],
  },
  publicOthers: ['npmmirror.com', 'jsr.io', 'mirrors.cloud.tencent.com', 'mirrors.tencent.com', 'huaweicloud.com'],
  lacks: [
    // Every manager but Yarn Berry shows the archive's address on the line that has the status.
    String.raw`^(?!.*(?:warn|WARN))(?=.*\s"?404\b).*?/${NAME}/-/(?:@[\w.-]+/)?[\w.-]+?-(?<locked>\d+\.\d+\.\d+[\w.+-]*)\.tgz.*`,
    String.raw`YN0035: \W*?${NAME}@npm:(?<locked>\d\S*): .*\n.*Response Code: 404`,
    String.raw`No matching version found for ${NAME}@(?<version>\S*[^\s.])`,
    String.raw`No version matching "(?<version>[^"]+)" found for specifier "${NAME}"`,
    String.raw`YN0082: \W*?${NAME}@npm:(?<version>\S+): No candidates found`,
    String.raw`^(?!.*(?:warn|WARN))(?=.*\s404\b).* GET http\S*?/${NAME}:? .*`,
  ].map((source) => new RegExp(source, 'm')),
};
