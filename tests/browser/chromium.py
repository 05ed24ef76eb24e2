"""One page of headless Chromium, driven through the DevTools pipe: no driver, no port."""
import json
import os
import select
import subprocess

FLAGS = ("--headless --remote-debugging-pipe --no-first-run --disable-quic --disable-background-networking "
         "--disable-component-update --disable-sync --use-angle=swiftshader --enable-unsafe-swiftshader").split()
PATIENCE_SECONDS = 60


class Chromium:
    def __init__(self, profile):
        flags = [*FLAGS, f"--user-data-dir={profile}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        # Chromium reads descriptor 3 and writes 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh", os.environ.get("CHROMIUM", "chromium"), *flags],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.received = b""
        self.events = []
        self.last_id = 0
        self.session = {}
        target = self.send("Target.createTarget", url="about:blank")
        self.session = self.send("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.send(f"{domain}.enable")
        self.send("Emulation.setDeviceMetricsOverride", width=1400, height=900, deviceScaleFactor=1, mobile=False)

    def close(self):
        self.session = {}
        try:
            self.send("Browser.close")
            self.process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            self.process.kill()

    def receive(self):
        while b"\0" not in self.received:
            ready = select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0]
            more = os.read(self.process.stdout.fileno(), 1 << 20) if ready else b""
            if not more:
                raise RuntimeError("Chromium does not answer; ci/packages/browser.txt lists what it needs")
            self.received += more
        text, self.received = self.received.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def send(self, method, **params):
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()
        while (reply := self.receive()).get("id") != self.last_id:
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def seen(self, method):
        """The parameters of such events since the page was opened."""
        return [event["params"] for event in self.events if event["method"] == method]

    def open(self, path):
        self.events.clear()
        self.send("Page.navigate", url=path.as_uri())
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def call(self, function, *arguments):
        """Calls a JavaScript function in the page, and waits for its result."""
        reply = self.send("Runtime.evaluate", expression=f"({function})(...{json.dumps(arguments)})",
                          awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["result"].get("description", reply))
        return reply["result"].get("value")

    def wait_for(self, condition):
        self.call(f"""async () => {{
            for (const end = Date.now() + 20000; !({condition}); await new Promise(requestAnimationFrame))
              if (Date.now() > end) throw Error({json.dumps("never true: " + condition)});
        }}""")
