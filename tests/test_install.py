"""Truthify as people install it, far from this checkout."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import venv
from shutil import which

from tests.code.programs import UNORDERED, link_of
from tests.runs import frame_of
from tests.servers import ROOT, Server
from webapp.engine.frames import to_json


def git_url(folder):
    """Of the working tree, as one commit in a repository of its own."""
    git = ["git", f"--git-dir={folder}/.git", f"--work-tree={ROOT}"]
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    subprocess.run([*git, "add", "--all"], check=True)
    author = ["-c", "user.name=Truthify", "-c", "user.email=tests@truthify.invalid"]
    subprocess.run([*git, *author, "commit", "--quiet", "--message=Test"], check=True)
    commit = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
    return f"git+{folder.as_uri()}@{commit}"


def pip(*arguments, **options):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True, **options)


def with_old_node(folder):
    """An environment whose npm belongs to Node 12, and so could build nothing."""
    folder.mkdir()
    pretend = folder / "pretend.cjs"
    pretend.write_text('Object.defineProperty(process.versions, "node", { value: "12.22.12" });')
    asked = f'NODE_OPTIONS="-r {pretend}" exec {which("npm")} "$@"'
    (folder / "npm").write_text(f'#!/bin/sh\n[ "$2" = recent-node ] && {asked}\n')
    (folder / "npm").chmod(0o755)
    return os.environ | {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def test_a_wheel_and_a_git_url_each_install_the_whole_product_despite_an_old_node(tmp_path):
    """It is built only once: pip keeps the wheel that it makes from a URL that names a commit."""
    url, home, cache = git_url(tmp_path / "repository"), tmp_path / "venv", tmp_path / "cache"
    venv.create(home)
    scripts = sysconfig.get_path("scripts", "venv", {"base": home})
    install = ["--python", home, "install", "--no-compile", "--cache-dir", cache]

    pip(*install, url, env=with_old_node(tmp_path / "bin"))
    serves_the_whole_product(scripts, tmp_path)

    pip("--python", home, "uninstall", "--yes", "truthify")
    pip(*install, next(cache.rglob("truthify-*.whl")))
    serves_the_whole_product(scripts, tmp_path)


def serves_the_whole_product(scripts, folder):
    command = ["env", f"XDG_CACHE_HOME={folder / 'cache'}", f"{scripts}/truthify"]
    with Server(folder / "data", command=command, cwd=folder) as server:
        links = re.findall(r'href="(/[^"]*)"', server.get("/").text)
        assert {"/hanoi", "/search"} <= set(links)
        pages = [server.get(link) for link in [*links, "/export/hanoi.html"]]
        files = {file for page in pages for file in re.findall(r'"(/static/[^"]+)"', page.text)}
        replies = [*pages, *map(server.get, files)]
        assert [reply.url for reply in replies if not reply.ok] == []
        assert server.post("/api/rooms", json={"link": "/pebbles"}).status_code == 201
        # The wheel has its own build of the sandbox, which must order sets as this one does.
        link = link_of(UNORDERED, step="end")
        while server.get(link).status_code == 202:
            pass  # Each reply waits a moment for the sandbox to be compiled.
        theirs = server.get(f"/api/frames{link}").json()["frames"]
        assert theirs == [json.loads(to_json(frame_of(link)))]
