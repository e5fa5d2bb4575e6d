import { type Heading, trailOf } from './snippets.ts';

/**
 * `clone`: about working on the repository. `setup`: about that, or about using its package. `usage`: may name how to
 * build, test and start it, among much else. `none`: says nothing. `other`: about something else.
 */
export type Topic = 'clone' | 'setup' | 'usage' | 'none' | 'other';

const TOPICS: [Topic, RegExp][] = [
  [
    'other',
    /\b(?:deploy\w*|releas(?:e|es|ing)|publish\w*|docker\w*|kubernetes|(?:dev ?)?containers?|codespaces|gitpod|vagrant|nix(?:os)?|troubleshoot\w*|faq|(?:known|common) (?:issues|problems|errors)|upgrad\w+|updat(?:es?|ing)|uninstall\w*|benchmark\w*|performance|profiling|debugging|fuzz\w*|cross[ -]?compil\w+|translat\w+|changelog|maintainers?|completions?|document(?:ation|ing)|hosted|(?:to|in) production|proxy|failed|failures?|docs|website|examples?|reporting|bug reports?|writing tests|add(?:ing)? (?:a )?new)\b/i,
  ],
  [
    'clone',
    /\b(?:develop(?:ment|ing|ers?)?|dev|contribut\w+|hacking|from (?:the )?(?:sources?|git)|local(?:ly)?|clon(?:e|ing))\b|^\W*(?:how to |run(?:ning)? (?:the )?)?(?:build(?:ing)?|compil(?:e|ing|ation)|test(?:s|ing)?(?: suite)?)\W*$/i,
  ],
  [
    'setup',
    /\b(?:instal\w*|set(?:ting)?[ -]?(?:it )?up|get(?:ting)? started|quick[ -]?start|build(?:ing)?|prerequisites|requirements|dependencies|test(?:s|ing)?|how to run|run(?:ning)? (?:the |this )?(?:app\w*|project|server|api|(?:back|front)-?end|it))\b|^\W*(?:run(?:ning)?|start(?:ing)?)\W*$/i,
  ],
  ['usage', /\b(?:usage|how to use|scripts|commands|run(?:ning)?|workflow)\b/i],
];

/** The commonest headings in other languages. */
const FOREIGN_TOPICS: [Topic, RegExp][] = [
  ['other', /部署|デプロイ|배포|разв[её]рт|деплой|despliegue|implanta[cç]|d[ée]ploiement|常见问题|示例/i],
  ['clone', /开发|開発|개발|разработк|desarrollo|desenvolvimento|développement|entwicklung/i],
  [
    'setup',
    /安装|安裝|启动|运行|构建|编译|测试|快速开始|インストール|セットアップ|構築|起動|設定|설치|실행|빌드|установк|запуск|сборк|тест|テスト|ビルド|테스트|ejecu[ct]|execu[cçt][aã]|rodar|rodando|configura[cç][iã][oó]|pruebas|testes|démarr|lancer|lancement|kurulum|cài đặt|menjalankan/i,
  ],
];

/** A page's title that is a topic, and no project's name. */
export const ONLY_SETUP = /^(?:install(?:ation)?|set ?up|getting started)$/i;
const MAC = /\b(?:mac(?: ?os)?(?: ?x)?|os ?x)\b/i;
const SYSTEMS =
  /\b(?:windows|win(?:32|64)|powershell|cmd(?:\.exe)?|\w+bsd|android|ios|fish|mingw\w*|msys2?|cygwin|msvc|emscripten)\b/i;
const LINUX = /\b(?:unix|posix|wsl2?|bash|others?|all|except|not|non)\b|\*nix/i;

export function topicOf(heading: Heading | undefined): Topic {
  const trail = trailOf(heading);
  const isLocal = trail.some(({ title }) => /\blocal(?:ly)?\b|\byour (?:own )?(?:computer|machine)\b/i.test(title));
  const topics = trail.map(({ title, isPageTitle }): Topic => {
    // The page's title may well be "docker-tool".
    if (isPageTitle && !ONLY_SETUP.test(title)) return 'none';
    if (/\b(?:without|no|non|sem|sin|sans)[ -]docker\b/i.test(title)) return 'clone';
    // Containers for a database are a step of the setup, not another way to set up.
    if (/\b(?:database|db|postgres|mysql|mongo|redis)/i.test(title) && /docker/i.test(title)) return 'setup';
    if (isLocal && /^\W*deploy/i.test(title) && topicIn(title.replace(/deploy\w*/i, '')) !== 'other') return 'setup';
    // "Build and deploy" is partly about setup.
    const isMixed =
      topicIn(title) === 'other' && /^(?:clone|setup)$/.test(topicIn(title.replace(/ (?:and|&) \w+$/i, '')));
    return isMixed ? 'usage' : topicIn(title);
  });
  if (topics.includes('other')) return 'other';
  const own = topics.findLast((topic) => topic !== 'none') ?? 'none';
  // "Running the database" is a step of the setup above it, while "Scripts" is a list.
  if (own === 'usage' && topics.includes('setup') && /^\W*run/i.test(heading?.title ?? '')) return 'setup';
  return own === 'setup' && topics.includes('clone') ? 'clone' : own;
}

function topicIn(title: string): Topic {
  return [...TOPICS, ...FOREIGN_TOPICS].find(([, pattern]) => pattern.test(title))?.[0] ?? 'none';
}

/** The system to which a heading, a sentence or a comment limits what follows. */
export function systemOf(text: string): 'linux' | 'mac' | 'other' | undefined {
  if (/\b(?:linux|ubuntu|debian)\b/i.test(text)) return 'linux';
  if (LINUX.test(text)) return undefined;
  if (MAC.test(text)) return 'mac';
  return SYSTEMS.test(text) ? 'other' : undefined;
}
