using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;

// Gives the SDK's own test runner two tests, so that the example needs no package.
[FileExtension(".dll"), DefaultExecutorUri(Id), ExtensionUri(Id)]
public class Adapter : ITestDiscoverer, ITestExecutor
{
    const string Id = "executor://words";

    public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle handle)
    {
        void Record(string name, TestOutcome outcome) =>
            handle.RecordResult(new TestResult(new TestCase(name, new Uri(Id), sources.First())) { Outcome = outcome });

        Record("Greets", Words.Hello() == "hello" ? TestOutcome.Passed : TestOutcome.Failed);
        Record("Sings", TestOutcome.Skipped);
    }

    public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle handle) { }

    public void DiscoverTests(IEnumerable<string> sources, IDiscoveryContext context, IMessageLogger logger, ITestCaseDiscoverySink sink) { }

    public void Cancel() { }
}
