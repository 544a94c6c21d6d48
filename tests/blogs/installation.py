"""A WordPress of our own, from Debian's packages, that listens and talks on loopback alone."""

import getpass
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

from tests.terminal.commands import output

THEMES = ("twentytwentythree", "twentytwentyone")  # of blocks, and classic
PASSWORD = "a toad in the hole"
_PACKAGES = ("wordpress", "libjs-cropper", "libjs-underscore", "php-getid3")


class WordPress:
    def __init__(self, folder, address):
        self.folder, self.address = folder, address

    def php(self, code, *values, before=""):
        """Run a function's body, with `$values`, and return what it does."""
        script = f"""{before} require '{self.folder}/wp-load.php';
            echo json_encode((function ($values) {{ {code} }})(array_slice($argv, 1)));"""
        return json.loads(output("php", "-r", script, "--", *values))

    def publish(self, content):
        """As the Author, so through the filters that strip scripts. Returns the post's address."""
        code = """wp_set_current_user(get_user_by('login', 'author')->ID);
            $post = ['post_title' => 'A post', 'post_content' => $values[0]];
            return get_permalink(wp_insert_post(wp_slash($post + ['post_status' => 'publish'])));"""
        return self.php(code, content)


@contextmanager
def wordpress_in(folder):
    root, database = _unpack(folder), folder / "mariadb.sock"
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    blog = WordPress(root, f"http://127.0.0.1:{port}")
    _configure(blog, database)
    data = ("--no-defaults", f"--datadir={folder / 'data'}", f"--user={getpass.getuser()}")
    output("mariadb-install-db", *data, "--auth-root-authentication-method=normal")
    limits = ("-d", "upload_max_filesize=8M", "-d", "opcache.enable_cli=1")
    with (
        running("/usr/sbin/mariadbd", *data, "--skip-networking", f"--socket={database}"),
        running("php", *limits, "-S", f"127.0.0.1:{port}", "-t", root),
    ):
        wait_for(database)
        output("mariadb", "--no-defaults", "-S", database, "-u", "root", "-e", "create database wp")
        _install(blog)
        yield blog


def _unpack(folder):
    themes = (f"wordpress-theme-{name}" for name in THEMES)
    output("apt-get", "download", *_PACKAGES, *themes, cwd=folder)
    for package in folder.glob("*.deb"):
        output("dpkg", "--extract", package, folder / "debian")
    unpacked = folder / "debian/usr/share/wordpress"
    return shutil.copytree(unpacked, folder / "blog", ignore=shutil.ignore_patterns(".htaccess"))


def _configure(blog, database):
    settings = {
        "DB_NAME": "wp",
        "DB_USER": "root",
        "DB_PASSWORD": "",
        "DB_HOST": f"localhost:{database}",
        "DB_CHARSET": "utf8mb4",
        "WP_HOME": blog.address,
        "WP_SITEURL": blog.address,
        "FS_METHOD": "direct",
        "DISABLE_WP_CRON": True,
        "WP_HTTP_BLOCK_EXTERNAL": True,
        "WP_DEBUG": True,
        "WP_DEBUG_DISPLAY": False,
        "WP_DEBUG_LOG": str(blog.folder / "debug.log"),
    }
    lines = [f"define('{name}', {json.dumps(value)});" for name, value in settings.items()]
    lines += ["$table_prefix = 'wp_';", "require ABSPATH . 'wp-settings.php';"]
    (blog.folder / "wp-config.php").write_text("\n".join(["<?php", *lines]))


def _install(blog):
    code = """require ABSPATH . 'wp-admin/includes/upgrade.php';
        add_filter('pre_wp_mail', '__return_true');
        wp_install('A blog', 'admin', 'admin@example.org', false, '', $values[0]);
        update_option('show_avatars', 0);
        update_option('permalink_structure', '');
        delete_option('WPLANG');
        wp_insert_user(['user_login' => 'author', 'user_pass' => $values[0], 'role' => 'author']);
    """
    blog.php(code, PASSWORD, before="define('WP_INSTALLING', true);")


@contextmanager
def running(*command):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    workers = {**os.environ, "PHP_CLI_SERVER_WORKERS": "4"}
    with subprocess.Popen(command, env=workers, start_new_session=True, **quiet) as server:
        try:
            yield
        finally:
            os.killpg(server.pid, signal.SIGTERM)


def wait_for(path):
    limit = time.monotonic() + 60
    while not path.exists():
        assert time.monotonic() < limit, f"{path} never appeared"
        time.sleep(0.1)
