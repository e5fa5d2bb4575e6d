import type { BuildTool } from '../common/jvm/tasks.ts';

export const GRADLE: BuildTool = {
  program: 'gradle',
  manager: 'gradle',
  valued:
    '-p --project-dir -x --exclude-task -b --build-file -I --init-script -g --gradle-user-home -D -P --tests --args --console --warning-mode --max-workers --configuration --gradle-version',
  installs: /(?:^|:)dependencies$/,
  serves: /(?:^|:)(?:bootRun|bootTestRun|quarkusDev|appRun|jettyRun|tomcatRun|libertyDev)$|^(?:-t|--continuous)$/,
};
