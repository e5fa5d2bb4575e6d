import { elementsAt, type XmlElement } from '../../files/xml.ts';

export interface Source {
  key: string;
  /** An address or a folder. */
  value: string;
}

/** The names that NuGet looks for on Linux. */
export const CONFIG_NAMES = ['nuget.config', 'NuGet.config', 'NuGet.Config'];
export const NUGET_ORG: Source = { key: 'nuget.org', value: 'https://api.nuget.org/v3/index.json' };

/** The sources that are in force once a NuGet.Config has been applied to the `inherited` ones. */
export function applyConfig(inherited: Source[], config: XmlElement | undefined): Source[] {
  const sources = new Map(inherited.map((source) => [source.key.toLowerCase(), source]));
  for (const { name, attributes } of elementsAt(config, 'packageSources').flatMap(({ children }) => children)) {
    const { key = '', value = '' } = attributes;
    if (name === 'clear') sources.clear();
    else if (name === 'add') sources.set(key.toLowerCase(), { key, value });
  }
  for (const { attributes } of elementsAt(config, 'disabledPackageSources', 'add'))
    sources.delete(attributes.key?.toLowerCase() ?? '');
  return [...sources.values()];
}

export function isRemote({ value }: Source): boolean {
  return /^https?:\/\/\S+$/i.test(value);
}
