"""The official MCP conformance suite, against a hub over HTTP.

The suite's other scenarios need prompts, resources or tools that only its own example server has.
"""

import http.client
import http.server
import json
import subprocess
import threading
import unittest

from machine import REPOSITORY, Machine

SUITE = REPOSITORY / "target/harnesses/conformance/node_modules/.bin/conformance"
SCENARIOS = ["server-initialize", "ping", "tools-list", "server-sse-multiple-streams", "dns-rebinding-protection"]


def relay(address, token):
    """The suite cannot send a token, so this adds one and changes nothing else."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            hub = http.client.HTTPConnection(address, timeout=60)
            hub.request(self.command, self.path, body, {**self.headers, "authorization": f"Bearer {token}"})
            response = hub.getresponse()
            answer = response.read()
            hub.close()
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                if name.lower() != "transfer-encoding":
                    self.send_header(name, value)
            self.send_header("connection", "close")
            self.end_headers()
            self.wfile.write(answer)

        do_GET = do_POST = do_DELETE = forward  # noqa: N815

    return http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)


class Conformance(unittest.TestCase):
    def test_every_scenario_that_applies_passes(self):
        machine = Machine()
        self.addCleanup(machine.close)
        token = machine.afore("token", "create", "suite")["token"]
        command = [machine.binary, "--json", "serve", "--listen", "127.0.0.1:0", "--tools", "all"]
        environment = machine.environment | machine.variables
        hub = self.enterContext(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE))
        self.addCleanup(hub.terminate)
        server = self.enterContext(relay(json.loads(hub.stdout.readline())["url"].removeprefix("http://"), token))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.shutdown)

        for scenario in SCENARIOS:
            with self.subTest(scenario):
                url = f"http://127.0.0.1:{server.server_port}/mcp"
                finished = machine.run([SUITE, "server", "--url", url, "--scenario", scenario], {})
                self.assertEqual(finished.returncode, 0, finished.stdout + finished.stderr)
                self.assertIn(" 0 failed", finished.stdout)
