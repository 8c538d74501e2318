"""A real server whose process and log a test can reach, and a real nginx in front of it."""

import re
import shutil
import socket
import subprocess
from contextlib import closing, contextmanager
from tempfile import TemporaryFile

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.helpers.services import SHUHRA, eventually


class Server:
    def __init__(self, process, errors):
        self.process, self._errors = process, errors
        address = re.search(r"http://\S+", process.stdout.readline())
        assert address, self.log()
        self.url = httpx.URL(address[0])
        self.http = httpx.Client(base_url=self.url.join("."), trust_env=False, timeout=60)

    def log(self):
        self._errors.seek(0)
        return self._errors.read()

    def metric(self, name, **labels):
        """The sum of the samples that have these labels."""
        families = text_string_to_metric_families(self.http.get("metrics").text)
        samples = [sample for family in families for sample in family.samples if sample.name == name]
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


@contextmanager
def operating(*arguments, env=None):
    """A `shuhra` server on a free port. It must print no traceback."""
    command = [*SHUHRA, *map(str, arguments), "--port", "0"]
    with (
        TemporaryFile("a+", encoding="utf-8") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True, env=env) as process,
    ):
        try:
            server = Server(process, errors)
            with closing(server.http):
                yield server
        finally:
            process.terminate()
        process.wait(30)
        assert "Traceback" not in server.log(), server.log()


@contextmanager
def nginx(folder, location):
    """The address of an nginx on loopback with this `location` block."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        pytest.skip("needs nginx")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = " ".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid {folder / "pid"}; events {{}}
        http {{ access_log off; {temporary}
            server {{ listen 127.0.0.1:{port}; location / {{ return 404; }} {location} }} }}"""
    )
    with subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            eventually((folder / "pid").exists)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
