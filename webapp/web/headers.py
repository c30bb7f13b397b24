"""The security headers of every reply."""

from flask import Blueprint, Response

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'"
)

blueprint = Blueprint("headers", __name__)


def allow_framing(response: Response) -> Response:
    """For players and lessons, which course pages embed. Nothing else may be framed."""
    response.headers["Content-Security-Policy"] = POLICY
    return response


@blueprint.after_app_request
def secure(response: Response) -> Response:
    headers = response.headers
    if "Content-Security-Policy" not in headers:
        headers["Content-Security-Policy"] = f"{POLICY}; frame-ancestors 'none'"
        headers["X-Frame-Options"] = "DENY"
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Referrer-Policy"] = "same-origin"
    headers["Permissions-Policy"] = "camera=(), geolocation=(), microphone=()"
    return response
