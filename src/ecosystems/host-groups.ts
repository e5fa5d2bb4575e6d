import { inDomain } from '../text/host-name.ts';
import { ECOSYSTEMS } from './all.ts';

/** The group of the runner's own ports that a scenario lists. */
export const SERVICE_GROUP = 'service';

export const TELEMETRY_GROUP = 'telemetry';

const REGISTRIES = ECOSYSTEMS.flatMap(({ registry }): [string, string[]][] =>
  registry ? [[registry.group, registry.domains]] : [],
);

/** The groups that serve packages. */
export const REGISTRY_GROUPS: readonly string[] = [...new Set(REGISTRIES.map(([group]) => group))];

/** Each group is a list of domains, and holds every name below them too. The longest domain that fits a name wins. */
export const HOST_GROUPS: ReadonlyMap<string, readonly string[]> = new Map([
  ...REGISTRIES,
  ...split({
    containers:
      'docker.io production.cloudflare.docker.com production.cloudfront.docker.com docker-images-prod.6aa30f8b08e16409b46e0173d6de2f56.r2.cloudflarestorage.com ghcr.io quay.io mcr.microsoft.com',
    github: 'github.com githubusercontent.com',
    nodejs: 'nodejs.org',
    conda: 'anaconda.org',
    toolchains:
      'rust-lang.org rustup.rs go.dev dl.google.com python.org astral.sh bun.sh deno.land services.gradle.org binaries.prisma.sh',
    browsers:
      'cdn.playwright.dev playwright.azureedge.net playwright.download.prss.microsoft.com download.cypress.io cdn.cypress.io googlechromelabs.github.io archive.mozilla.org',
    telemetry:
      'scarf.sh telemetry.nextjs.org telemetry.vercel.com telemetry.nuxt.com telemetry.astro.build checkpoint.prisma.io segment.io segment.com sentry.io posthog.com mixpanel.com amplitude.com google-analytics.com analytics.gatsbyjs.com telemetry.redwoodjs.com sparrow.cloudflare.com dc.services.visualstudio.com browser-http-intake.logs.datadoghq.com',
  }),
]);

/** Hosts that a group's own redirect to. The group opens them too, but they serve others, so they are not its members. */
export const REDIRECTS: ReadonlyMap<string, readonly string[]> = new Map([
  ...ECOSYSTEMS.flatMap(({ registry }): [string, string[]][] =>
    registry?.redirects ? [[registry.group, registry.redirects]] : [],
  ),
  ...split({
    browsers: 'storage.googleapis.com',
    containers: 'pkg-containers.githubusercontent.com',
    toolchains: 'github.com release-assets.githubusercontent.com',
  }),
]);

const LONGEST_FIRST = [...HOST_GROUPS]
  .flatMap(([group, domains]) => domains.map((domain) => ({ group, domain })))
  .sort((a, b) => b.domain.length - a.domain.length);

function split(groups: Record<string, string>): [string, string[]][] {
  return Object.entries(groups).map(([group, domains]) => [group, domains.split(' ')]);
}

export function groupOf(host: string): string | null {
  return LONGEST_FIRST.find(({ domain }) => inDomain(host, domain))?.group ?? null;
}
