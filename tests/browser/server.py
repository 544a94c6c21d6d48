"""A plain file host on loopback that can be made to misbehave."""

import gzip
import mimetypes
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

STRICT_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; "
    "style-src 'self'; img-src 'self' data:; manifest-src 'self'; frame-src 'self'"
)
TYPES = {"js": "text/javascript", "wasm": "application/wasm", "html": "text/html; charset=utf-8"}


@cache
def gzipped(body):
    return gzip.compress(body, 6)


class Line:
    """A connection that all requests share, the service worker's too."""

    def __init__(self, bits_per_second, delay):
        self.delay = delay
        self._rate = bits_per_second / 8
        self._free_at = 0
        self._lock = threading.Lock()

    def send(self, body, write):
        for start in range(0, len(body), 16_000):
            piece = body[start : start + 16_000]
            with self._lock:
                # A little credit, so that the time lost in waking up is not taken off the line.
                begin = max(self._free_at, time.monotonic() - 0.01)
                arrival = self._free_at = begin + len(piece) / self._rate
            time.sleep(max(arrival - time.monotonic(), 0))
            write(piece)


class Host:
    """Serves `files`, a dict from path to bytes, and logs the paths asked for."""

    def __init__(self):
        self.files = {}
        self.headers = {}
        self.types = dict(TYPES)
        self.broken = set()  # endings of paths for which the connection drops
        self.errors = {}  # ending of a path -> the status that it answers with
        self.gate = {}  # ending of a path -> an Event that its answer waits for
        self.compresses = False
        self.line = None
        self.log = []
        self.sent = 0  # bytes of bodies
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self._server.handle_error = lambda *_: None  # browsers hang up in mid-answer
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def put(self, folder, files):
        """Replace a folder's contents, as a deployment does."""
        kept = {path: data for path, data in self.files.items() if not path.startswith(folder)}
        self.files = kept | {folder + name: data for name, data in files.items()}

    def path(self, ending):
        [path] = [path for path in self.files if path.endswith(ending)]
        return path

    def hold(self, ending):
        """Keep a file back until the Event returned is set."""
        self.gate[ending] = threading.Event()
        return self.gate[ending]

    def url(self, path, name="127.0.0.1"):
        return f"http://{name}:{self._server.server_port}{path}"

    def stop(self):
        for event in self.gate.values():
            event.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path = unquote(urlsplit(self.path).path)
        path += "index.html" * path.endswith("/")
        host.log.append(path)
        for ending, event in list(host.gate.items()):
            if path.endswith(ending):
                event.wait(60)
        if host.line:
            time.sleep(host.line.delay)
        body = host.files.get(path)
        if path.endswith(tuple(host.broken)):
            return
        error = next((code for end, code in host.errors.items() if path.endswith(end)), None)
        if error == 302:  # to a login on another site
            self.send_response(302)
            self.send_header("Location", host.url("/login", "localhost"))
            self.end_headers()
            return
        if error or body is None:
            self.send_error(error or 404)
            return
        self.send_response(200)
        kind = host.types.get(path.rpartition(".")[2]) or mimetypes.guess_type(path)[0]
        headers = {
            "Content-Type": kind or "application/octet-stream",
            "Last-Modified": self.date_time_string(),
        }
        if host.compresses and len(gzipped(body)) < len(body):
            body, headers["Content-Encoding"] = gzipped(body), "gzip"
        for name, value in (headers | {"Content-Length": len(body)} | host.headers).items():
            self.send_header(name, value)
        self.end_headers()
        host.sent += len(body)
        if self.command == "HEAD":
            return
        if host.line:
            host.line.send(body, self.wfile.write)
        else:
            self.wfile.write(body)

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, *_):
        pass
