"""Headless Chromium and Firefox, each with one page, behind the same few calls. Neither needs a driver."""
import json
import os
import select
import socket
import subprocess
import time

PATIENCE_SECONDS = 60


class Browser:
    def call(self, function, *arguments):
        """Calls a JavaScript function in the page, and waits for its result."""
        return self.evaluate(f"({function})(...{json.dumps(arguments)})")

    def wait_for(self, condition):
        self.call(f"""async () => {{
            for (const end = Date.now() + 20000; !({condition}); await new Promise((go) => setTimeout(go, 10)))
              if (Date.now() > end) throw Error({json.dumps("never true: " + condition)});
        }}""")


class Chromium(Browser):
    """Driven through the DevTools pipe."""
    FLAGS = ("--headless --remote-debugging-pipe --no-first-run --disable-quic --disable-background-networking "
             "--disable-component-update --disable-sync --use-angle=swiftshader --enable-unsafe-swiftshader").split()

    def __init__(self, folder):
        flags = [*self.FLAGS, f"--user-data-dir={folder / 'chromium'}"]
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
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder / "downloads"))
        target = self.send("Target.createTarget", url="about:blank")
        self.session = self.send("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.send(f"{domain}.enable")
        self.send("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
        self.resize(1400, 900)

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

    def open(self, url):
        for address in ("about:blank", url):
            self.events.clear()
            self.send("Page.navigate", url=address)
            while not self.seen("Page.loadEventFired"):
                self.receive()

    def evaluate(self, expression):
        reply = self.send("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["result"].get("description", reply))
        return reply["result"].get("value")

    def resize(self, width, height):
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)

    def click(self, x, y):
        for action in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=action, button="left", clickCount=1, x=x, y=y)

    def type(self, text):
        for letter in text:
            self.send("Input.dispatchKeyEvent", type="keyDown", key=letter, text=letter)
            self.send("Input.dispatchKeyEvent", type="keyUp", key=letter)


class Firefox(Browser):
    """Driven through Marionette, on a loopback port that it picks."""

    def __init__(self, folder):
        profile = folder / "firefox"
        profile.mkdir()
        preferences = {"marionette.port": 0, "ui.prefersReducedMotion": 1, "network.dns.disabled": True,
                       "browser.download.folderList": 2, "browser.download.dir": str(folder / "downloads"),
                       "browser.download.alwaysOpenPanel": False}
        (profile / "user.js").write_text(
            "".join(f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items()))
        self.process = subprocess.Popen(
            [os.environ.get("FIREFOX", "firefox-esr"), "--headless", "--marionette", "--no-remote",
             "--profile", profile],
            env={**os.environ, "HOME": str(profile)}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        port = profile / "MarionetteActivePort"
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (port.exists() and port.read_text().strip()):
            if time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError("Firefox does not answer; ci/packages/browser.txt lists what it needs")
            time.sleep(0.05)
        with socket.create_connection(("127.0.0.1", int(port.read_text())), PATIENCE_SECONDS) as connection:
            self.stream = connection.makefile("rwb")
        self.receive()
        self.send("WebDriver:NewSession")
        self.resize(1400, 900)

    def close(self):
        try:
            self.send("Marionette:Quit")
            self.stream.close()
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **params):
        message = json.dumps([0, 1, command, params]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(f"{command}: {error['message']}")
        return result

    def open(self, url):
        for address in ("about:blank", url):
            self.send("WebDriver:Navigate", url=address)

    def evaluate(self, expression):
        return self.send("WebDriver:ExecuteScript", script=f"return {expression};", args=[])["value"]

    def resize(self, width, height):
        """Its window is never narrower than about 500 pixels."""
        self.send("WebDriver:SetWindowRect", width=width, height=height)

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": int(x), "y": int(y)},
                 {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.send("WebDriver:PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        steps = [{"type": action, "value": letter} for letter in text for action in ("keyDown", "keyUp")]
        self.send("WebDriver:PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps}])
