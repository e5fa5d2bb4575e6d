import { dirname, join } from 'node:path';
import { semver } from '../../../process/libraries.ts';
import type { Toolchain } from '../../toolchain.ts';
import { javaVersionFiles, readJavaPin } from './java-pins.ts';

/** The releases with long-term support. Build plugins often break on one that is much newer than a project asks for. */
const USUAL = [17, 21, 25, 11, 8];
// Where in its package a JDK lies differs by source and version.
const LINK_HOME = 'ln -sr "$(dirname "$(dirname "$(realpath bin/javac)")")" home';

/** The JDK. A build tool adds `neededBy` and its own pins. */
export const java = {
  name: 'java',
  title: 'Java',
  aliases: ['openjdk'],
  // A runtime alone builds nothing.
  program: 'javac',
  versionArgs: ['-version'],
  // A wrapper uses the last two where it finds them, and does without.
  brings: /^(?:java|javadoc|javap|jar|jarsigner|jdeps|jlink|jmod|jpackage|keytool|wget|unzip)$/,
  setUpWith: 'actions/setup-java',
  pins: javaVersionFiles,
  readPin: readJavaPin,
  series: 1,
  usual: (range) => String(USUAL.find((major) => semver.intersects(range, String(major))) ?? range),
  official: { id: 'core:java', hosts: ['mise-java.jdx.dev', 'download.java.net'], finish: LINK_HOME },
  condaForge: { id: 'conda:openjdk', finish: LINK_HOME },
  variables: ({ prefix }) => ({ JAVA_HOME: suppliedHome(prefix) }),
} satisfies Omit<Toolchain, 'neededBy'>;

export function suppliedHome(prefix: string): string {
  return join(dirname(prefix), 'home');
}

/** For a build tool of conda-forge, which brings a JDK: the check that it runs uses that one. Steps do not. */
export const WITH_OWN_JDK = 'export JAVA_HOME=$folder/prefix/lib/jvm';
