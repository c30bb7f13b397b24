"""The app factory."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp.engine import limits
from webapp.web.routes import (
    api,
    assignments,
    challenges,
    compare,
    courses,
    exercises,
    export,
    homework,
    lessons,
    pages,
    questions,
    replies,
    rooms,
    rosters,
    static,
    workbench,
)
from webapp.web.server import assets, headers, middleware
from webapp.web.services import Services
from webapp.web.settings import Settings
from webapp.web.sockets import attempting, checking, joining, leading, seeking, watching

ROUTES = (
    api,
    assignments,
    challenges,
    compare,
    courses,
    exercises,
    export,
    homework,
    lessons,
    pages,
    questions,
    replies,
    rooms,
    rosters,
    workbench,
)
MESSAGES = (
    seeking.messages
    | checking.messages
    | joining.messages
    | attempting.messages
    | leading.messages
    | watching.messages
)


def create_app(settings: Settings) -> Flask:
    app = Flask("webapp", static_folder=None, template_folder=assets.TEMPLATES)
    app.extensions["services"] = services = Services(settings)
    app.config.update(SETTINGS=settings, MAX_CONTENT_LENGTH=limits.BODY_BYTES)
    app.add_url_rule("/static/<path:filename>", "static", static.file)
    app.add_template_global(assets.modules)
    for part in ROUTES:
        app.register_blueprint(part.blueprint)
    middleware.compress_replies(app)

    # Each of these goes around the ones before it.
    middleware.wrap(app, middleware.as_tasks, services.pacer)
    services.sockets.attach(app, MESSAGES)
    middleware.wrap(app, headers.secured)
    if settings.public_url:
        middleware.wrap(app, middleware.trusting_origin, settings.public_url)
    if settings.proxies:
        middleware.wrap(app, ProxyFix, x_for=settings.proxies, x_proto=1, x_host=1, x_prefix=1)
    return app
