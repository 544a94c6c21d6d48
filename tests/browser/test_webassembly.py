"""Parts of WebAssembly that some browsers crash on, or lack."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import FOLDER, Table

WATCH_STACKS = """{
  const { promising } = WebAssembly;
  globalThis.stacks = { offered: Boolean(promising), used: false };
  WebAssembly.promising = (call) => ((stacks.used = true), promising(call));
}"""
# What a browser does with a module that it cannot pass on: it throws, or it tells the receiver.
NO_MODULES = {
    "throws": """for (const { prototype } of [Worker, MessagePort]) {
      const { postMessage } = prototype;
      prototype.postMessage = function (data, ...rest) {
        if (Object.values(Object(data)).some((part) => part instanceof WebAssembly.Module)) {
          throw new DOMException("", "DataCloneError");
        }
        postMessage.call(this, data, ...rest);
      };
    }""",
    "messageerror": """globalThis.document ?? addEventListener("message", (event) => {
      if (!event.data?.wasm) return;
      event.stopImmediatePropagation();
      dispatchEvent(new MessageEvent("messageerror"));
    })""",
}


def in_every_thread(host, context, script):
    context.add_init_script(script)
    for path in map(host.path, ("/download-worker.js", "/solver-worker.js")):
        host.files[path] = f"{script};".encode() + host.files[path]


def follow_a_hint(table):
    table.press("Hint")
    table.press("Play it")
    expect(table.find("#moves")).to_have_text("1")


def test_python_never_switches_stacks_on_the_page_or_in_the_worker(host, profile):
    in_every_thread(host, context := profile(), WATCH_STACKS)
    table = Table(context.new_page()).open(host.url(f"{FOLDER}#deal=1"))
    table.hint_from_the_worker()
    for thread in (table.page, *table.solver_workers()):
        assert thread.evaluate("stacks") == {"offered": True, "used": False}


@pytest.mark.slow
def test_the_tab_survives_chromiums_allocation_sampler(host, profile):
    page, arrived = profile().new_page(), host.hold("wasm.data")
    page.goto(host.url(f"{FOLDER}#deal=1"), wait_until="commit")
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 2048})
    arrived.set()
    follow_a_hint(Table(page).ready())


@pytest.mark.slow
@pytest.mark.parametrize("way", NO_MODULES)
def test_it_plays_and_solves_where_compiled_wasm_cannot_cross_to_a_worker(host, profile, way):
    in_every_thread(host, context := profile(), NO_MODULES[way])
    table = Table(context.new_page()).open(host.url(f"{FOLDER}#deal=1"))
    follow_a_hint(table)
    assert way == "throws" or not table.solver_workers()


@pytest.mark.slow
def test_if_the_download_workers_answer_cannot_be_read_the_page_fetches_the_packs(host, profile):
    context = profile()
    context.add_init_script("""Object.defineProperty(MessagePort.prototype, "onmessage", {
      set(hear) {
        this.addEventListener("message", (event) => {
          if (!(event.data?.value instanceof Uint8Array)) return hear(event);
          this.dispatchEvent(new MessageEvent("messageerror"));
        });
        this.start();
      },
    })""")
    follow_a_hint(Table(context.new_page()).open(host.url(f"{FOLDER}#deal=1")))
