"""A folder outside the checkout in which the npm package is installed, served on a loopback port."""
import functools
import http.server
import shutil
import subprocess
import sys
import threading

from scenes import ROOT, package

sys.path.insert(0, str(ROOT / "tests/browser"))
from browsers import Chromium  # noqa: E402

TOOLS = ROOT / "runtime/bindings/web/node_modules"


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def end_headers(self):
        """These give the page a precise clock."""
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()


class Site:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "tests/engines/web", folder, dirs_exist_ok=True)
        (folder / "package.json").write_text('{"type": "module"}')
        self.run("npm", "install", "--offline", "--no-audit", "--no-fund", "--silent", package("spritepipe-*.tgz"))
        (folder / "node_modules/pixi.js").symlink_to(TOOLS / "pixi.js")
        handler = functools.partial(QuietHandler, directory=folder)
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.browser = Chromium(folder)

    def close(self):
        self.browser.close()
        self.server.shutdown()
        self.server.server_close()

    def run(self, *command):
        ran = subprocess.run(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        if ran.returncode != 0:
            raise AssertionError(f"{command} gave {ran.returncode}\n{ran.stdout}")
        return ran.stdout

    def open(self, page):
        self.browser.open(f"http://127.0.0.1:{self.server.server_port}/{page}")

    def call(self, module, function, *arguments):
        """Calls a function of a module in a new page."""
        self.open("blank.html")
        return self.browser.call("async (module, name, given) => (await import(module))[name](...given)",
                                 f"./{module}", function, arguments)
