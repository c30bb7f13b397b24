"""An app in this process, which is asked for pages just as a real server is."""

from io import BytesIO

import requests
from requests.adapters import HTTPAdapter
from urllib3 import HTTPResponse

from webapp.web.app import Settings, create_app


class ToApp(HTTPAdapter):
    def __init__(self, app):
        super().__init__()
        self.client = app.test_client(use_cookies=False)

    def send(self, request, **_):
        headers = dict(request.headers)
        reply = self.client.open(
            request.url, method=request.method, data=request.body, headers=headers
        )
        body, headers = BytesIO(reply.data), list(reply.headers)
        raw = HTTPResponse(body, headers, reply.status_code, preload_content=False)
        return self.build_response(request, raw)


class InProcess(requests.Session):
    """It has `get`, `post` and `request`, which take a path. A fault in a route is raised."""

    url = "http://127.0.0.1:8000"

    def __init__(self, folder, **settings):
        super().__init__()
        self.trust_env, self.folder = False, folder
        self.app = create_app(Settings(data=folder, **settings))
        self.app.testing = True
        self.services = self.app.extensions["services"]
        self.mount(self.url, ToApp(self.app))

    def request(self, method, path, **options):
        return super().request(method, self.url + path, **options)

    def close(self):
        self.services.close()
