"""nginx with the manual's configuration, in front of some servers."""

import re
import subprocess

from tests.cluster.manual import blocks, filled
from tests.cluster.services import Service, program

BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx(Service):
    def __init__(self, servers, rules=""):
        """`rules` stand for a network between the browser and nginx."""
        self.nginx, self.openssl = program("nginx"), program("openssl")
        super().__init__()
        self.servers, self.rules = servers, rules
        self.url = f"https://127.0.0.1:{self.port}/truthify"

    def command(self):
        key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem"
        name = "-subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
        signing = f"req -x509 {key} {name} -out fullchain.pem"
        subprocess.run(
            [self.openssl, *signing.split()], cwd=self.folder, check=True, capture_output=True
        )
        (self.folder / "nginx.conf").write_text(self.configuration())
        return [self.nginx, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def configuration(self):
        site, limits = blocks("nginx", "nginx")
        line = re.search("server 127.0.0.1:8000.*;", site)[0]
        ours = {
            line: "".join(filled(line, {"8000": server.port}) for server in self.servers),
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/ssl/truthify": self.folder,
            "server_name example.edu;": f"server_name example.edu; {self.rules}",
        }
        return f"""
            daemon off;
            pid nginx.pid;
            {limits}
            http {{
                log_format brief "$status $upstream_addr $request_uri";
                access_log access.log brief;
                {"".join(f"{name}_temp_path {name};" for name in BUFFERS)}
                {filled(site, ours)}
            }}
        """

    def requests(self):
        """The status, the server and the path of each request that has ended."""
        lines = (self.folder / "access.log").read_text().splitlines()
        return [(words[0], words[-2], words[-1]) for words in map(str.split, lines)]
