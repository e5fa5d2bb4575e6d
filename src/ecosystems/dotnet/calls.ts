import type { Tree } from '../../files/tree.ts';
import { type Call, resolvePath } from '../../shell/effect.ts';
import { readOptions } from '../../shell/options.ts';
import type { CommandReader, CommandRules } from '../command-rules.ts';
import { PROJECT_NAME, readProjectFile } from './project-file.ts';
import { filesNamed } from './solution.ts';

const VALUED = '-p --project -c --configuration -f --framework -v --verbosity -lp --launch-profile';
const INSTALLS =
  /^(?:restore|add (?:\S+ )?package|package (?:add|update)|new install|(?:tool|workload|paket) (?:install|restore|update|exec))(?: |$)/;
const KEEPS_RUNNING = /^(?:Microsoft\.NET\.Sdk\.(?:Web|Worker|BlazorWebAssembly)|Aspire\.AppHost\.Sdk)(?:\/|$)/;

export const commands: CommandRules = {
  open,
  fetchesToRun: (command) => /^(?:dnx|dotnet (?:dnx|tool exec)) /.test(command),
};

function open(tree: Tree): CommandReader {
  const runsServer = ({ directory }: Call, target = '.'): boolean => {
    const path = resolvePath(directory, target.replaceAll('\\', '/'));
    const files = PROJECT_NAME.test(path) ? [path] : filesNamed(tree, path, PROJECT_NAME);
    return files
      .map((file) => readProjectFile(tree, file))
      .some(({ sdks, isTest }) => !isTest && sdks.some((sdk) => KEEPS_RUNNING.test(sdk)));
  };
  return {
    effectsOf(program, call) {
      if (program !== 'dotnet' && program !== 'nuget') return undefined;
      const options = readOptions(call.words.slice(1), VALUED);
      const [verb] = options.operands;
      if (program === 'nuget') return verb === 'install' || verb === 'restore' ? [{ kind: 'install' }] : [];
      if (INSTALLS.test(options.operands.join(' '))) return [{ kind: 'install' }];
      // `-p` names a property where its value has an equals sign.
      const project = options.values('--project', '-p').find((value) => !value.includes('='));
      const serves = verb === 'watch' || (verb === 'run' && !call.isFixture && runsServer(call, project));
      return serves ? [{ kind: 'launch' }] : [];
    },
  };
}
