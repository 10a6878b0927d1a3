// The conformance tool starts a command as its client. This one gives the scenario's address to
// the test, which has the browser, and waits until the test has played it.
const [testUrl, scenarioUrl] = process.argv.slice(2);
const response = await fetch(testUrl, { method: 'POST', body: scenarioUrl });
process.exitCode = response.ok ? 0 : 1;
