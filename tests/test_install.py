"""Truthify as people install it, far from this checkout."""

import re
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.servers import ROOT, Server


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, as a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", f"--git-dir={folder}/.git", f"--work-tree={ROOT}"]
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    subprocess.run([*git, "add", "--all"], check=True)
    author = ["-c", "user.name=Truthify", "-c", "user.email=tests@truthify.invalid"]
    subprocess.run([*git, *author, "commit", "--quiet", "--message=Test"], check=True)
    return f"git+{folder.as_uri()}"


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


def wheel_of(repository, folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, repository)
    return next(folder.glob("truthify-*.whl"))


@pytest.mark.parametrize("as_wheel", [True, False], ids=["wheel", "git"])
def test_an_installed_truthify_serves_the_whole_product(repository, tmp_path, as_wheel):
    home = tmp_path / "venv"
    venv.create(home)
    scripts = sysconfig.get_path("scripts", "venv", {"base": home})
    source = wheel_of(repository, tmp_path) if as_wheel else repository
    pip("--python", home, "install", "--no-compile", source)

    with Server(tmp_path / "data", command=[f"{scripts}/truthify"], cwd=tmp_path) as server:
        links = re.findall(r'href="(/[^"]*)"', server.get("/").text)
        assert {"/hanoi", "/search"} <= set(links)
        pages = [server.get(link) for link in [*links, "/export/hanoi.html"]]
        files = {file for page in pages for file in re.findall(r'"(/static/[^"]+)"', page.text)}
        replies = [*pages, *map(server.get, files)]
        assert [reply.url for reply in replies if not reply.ok] == []
        assert server.post("/api/rooms", json={"link": "/pebbles"}).status_code == 201
