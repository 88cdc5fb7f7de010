"""Serves the packages on the loopback interface: as a release's files, as an npm registry and as a Python index."""

import json
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        folder, address = Path(self.directory), f"http://{self.headers['Host']}"
        if self.path.startswith("/npm/") and (listing := npm_listing(folder, self.path[5:], address)):
            self.reply("application/json", listing)
        elif self.path == "/simple/afore/":
            links = (f'<a href="/{wheel.name}">{wheel.name}</a>' for wheel in folder.glob("*.whl"))
            self.reply("text/html", "".join(links))
        else:
            super().do_GET()

    def reply(self, kind: str, text: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


def npm_listing(folder: Path, name: str, address: str) -> str | None:
    for file in folder.glob(f"{name}-[0-9]*.tgz"):
        with tarfile.open(file) as archive:
            member = archive.extractfile(next(entry for entry in archive if entry.name == "package/package.json"))
            assert member
            manifest = json.load(member) | {"dist": {"tarball": f"{address}/{file.name}"}}
        version = manifest["version"]
        return json.dumps({"name": name, "dist-tags": {"latest": version}, "versions": {version: manifest}})
    return None


class Registry(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()
