"""The app factory."""

from flask import Flask
from flask_compress import Compress
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp.engine import limits
from webapp.web.routes import (
    api,
    challenges,
    compare,
    export,
    homework,
    lessons,
    pages,
    questions,
    replies,
    rooms,
    static,
    workbench,
)
from webapp.web.server import assets, headers, upkeep
from webapp.web.settings import Settings
from webapp.web.sockets import checking, joining, leading, messages, seeking  # noqa: F401


def create_app(settings: Settings) -> Flask:
    app = Flask("webapp", static_folder=None, template_folder=assets.TEMPLATES)
    app.add_url_rule("/static/<path:filename>", "static", static.file)
    app.config.update(SETTINGS=settings, MAX_CONTENT_LENGTH=limits.BODY_BYTES)
    app.add_template_global(assets.modules)
    Compress(app)
    for part in (
        api,
        challenges,
        compare,
        export,
        homework,
        lessons,
        pages,
        questions,
        replies,
        rooms,
        workbench,
    ):
        app.register_blueprint(part.blueprint)
    upkeep.attach(app, settings)
    messages.attach(app, settings)
    app.wsgi_app = headers.secured(app.wsgi_app)  # type: ignore[method-assign, assignment]
    if hops := settings.proxies:
        app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
            app.wsgi_app, x_for=hops, x_proto=1, x_host=1, x_prefix=1
        )
    return app
