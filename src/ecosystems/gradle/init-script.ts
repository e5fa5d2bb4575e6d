/** The address of the runner's mirror of Maven Central. */
export const MIRROR = 'FIRSTRUN_GRADLE_MIRROR';

/** Gradle takes a mirror only from a script, and says nothing of tests that pass. */
export const INIT_SCRIPT = `// Written by Firstrun: the runner's mirror of Maven Central, and test counts.
import org.gradle.util.GradleVersion

class FirstrunCounter implements TestListener {
    void beforeSuite(TestDescriptor suite) {}
    void beforeTest(TestDescriptor test) {}
    void afterTest(TestDescriptor test, TestResult result) {}
    void afterSuite(TestDescriptor suite, TestResult result) {
        if (suite.parent != null) return
        println "Gradle tests: \${result.successfulTestCount} passed, \${result.failedTestCount} failed, \${result.skippedTestCount} skipped"
    }
}

def isSince = { version -> GradleVersion.current() >= GradleVersion.version(version) }
def mirror = System.getenv('${MIRROR}')
def useMirror = { repositories ->
    if (mirror) repositories.withType(MavenArtifactRepository).all { repository ->
        if (!(repository.url?.host in ['repo.maven.apache.org', 'repo1.maven.org'])) return
        repository.url = mirror
        if (isSince('6.0')) repository.allowInsecureProtocol = mirror.startsWith('http:')
    }
}

if (isSince('6.8')) gradle.beforeSettings { settings ->
    useMirror(settings.buildscript.repositories)
    useMirror(settings.pluginManagement.repositories)
    useMirror(settings.dependencyResolutionManagement.repositories)
}
gradle.beforeProject { project ->
    useMirror(project.buildscript.repositories)
    useMirror(project.repositories)
    if (isSince('4.9')) project.tasks.withType(AbstractTestTask).configureEach { it.addTestListener(new FirstrunCounter()) }
}
`;
