import type { BuildTool } from '../common/jvm/tasks.ts';

export const MVN: BuildTool = {
  program: 'mvn',
  manager: 'maven',
  valued:
    '-f --file -s --settings -gs --global-settings -t --toolchains -P --activate-profiles -pl --projects -rf --resume-from -T --threads -D --define -l --log-file -b --builder',
  installs: /^(?:install|dependency:(?:go-offline|resolve|resolve-plugins|get|copy-dependencies))$/,
  serves:
    /^(?:(?:spring-boot|jetty|tomcat\d*|cargo|mn|wildfly|liberty|vertx|jooby|appengine|javafx|site|hpi):run(?:-war)?|spring-boot:test-run|(?:quarkus|liberty|wildfly|helidon):dev)$/,
};
