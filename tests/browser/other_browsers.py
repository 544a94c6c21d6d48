"""Firefox and WebKit, through Selenium: `python3 build.py test --other-browsers`.

The file's name keeps it out of the default run. docs/development.md lists what it needs.
"""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driver import FOLDER
from tests.browser.server import STRICT_POLICY, Host
from tests.browser.test_offline import UPDATE
from tests.release import RELEASES, site_at


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is not on PATH"
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    assert os.environ.get("DISPLAY"), "WebKit needs a display: run this under xvfb-run"
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Browser:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return WebDriverWait(self.driver, 90).until(
            lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector
        )

    def reload(self):
        # Not the driver's own refresh: in Firefox that is a forced reload, which skips the worker.
        self.driver.execute_script("document.documentElement.dataset.state = ''; location.reload()")
        self.ready()

    def ready(self):
        self.find("html[data-state=playing]")
        WebDriverWait(self.driver, 30).until(
            lambda driver: driver.execute_script("return !document.getAnimations().length")
        )

    def drag_the_king(self):
        self.ready()
        card, pile = self.find("[data-pile=r][data-card=KD]"), self.find("[data-slot=t2]")
        chain = ActionChains(self.driver).click_and_hold(card).move_by_offset(-20, -20)
        chain.move_to_element(pile).release().perform()
        self.find("[data-pile=t2][data-card=KD]")

    def follow_a_hint(self):
        self.find("#tools [data-do=hint]").click()
        button = self.find("[data-do=follow]")
        self.ready()  # the panel takes no click while it fades in
        button.click()
        assert self.find("#moves").text == "2"


@pytest.fixture(params=[firefox, webkit])
def other(request):
    os.environ["SE_OFFLINE"] = "true"
    with request.param() as driver:
        driver.set_window_size(1200, 900)
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
        yield Browser(driver)


def test_it_boots_drags_reloads_offline_and_resumes(other, host):
    host.headers["Content-Security-Policy"] = STRICT_POLICY
    other.driver.get(host.url(f"{FOLDER}#deal=1"))
    other.drag_the_king()
    other.find("html[data-offline=ready]")
    host.stop()
    assert host.path("library.data") not in host.log  # so it started from the snapshot
    other.reload()
    other.find("[data-pile=t2][data-card=KD]")
    other.follow_a_hint()
    assert other.driver.execute_script(
        "return performance.getEntriesByType('resource').some(({name}) => /worker/.test(name))"
    )


def test_a_newcomers_early_tap_is_played(other, host):
    arrived = host.hold("wasm.data")
    other.driver.get(host.url(FOLDER))
    other.find("[data-preview] [data-pile=s]")
    ActionChains(other.driver).click(other.find("[data-slot=s]")).perform()
    other.find("[data-state=loading] [data-pile=w][data-card=KS]")
    arrived.set()
    other.find("[data-state=playing] [data-pile=w][data-card=KS]")


def test_the_installed_release_updates_with_its_game(other, host, site):
    host.put(FOLDER, site_at(RELEASES[-1]))
    other.driver.get(host.url(f"{FOLDER}#deal=1"))
    other.drag_the_king()
    other.find("html[data-offline=ready]")
    host.put(FOLDER, site)
    assert other.driver.execute_script(f"return ({UPDATE})()") == "activated"
    host.stop()
    other.reload()
    script = other.find("script[src$='start.js']").get_dom_attribute("src")
    assert script.removeprefix(host.url(FOLDER)) in site  # WebKit's driver gives it in full
    other.find("[data-pile=t2][data-card=KD]")


def test_it_plays_embedded_in_another_site(other, host):
    host.types["data"] = "text/plain"
    blog = Host()
    html = f'<script src="{host.url(FOLDER)}embed.js"></script><american-toad deal=1>'
    blog.files["/post.html"] = f"<!doctype html>{html}".encode()
    other.driver.get(blog.url("/post.html", "localhost"))
    frame = "return document.querySelector('american-toad').shadowRoot.querySelector('iframe')"
    other.driver.switch_to.frame(other.driver.execute_script(frame))
    play = other.find("#play:not([hidden])")
    laid_out = "return document.readyState == 'complete' && !document.getAnimations().length"
    WebDriverWait(other.driver, 30).until(lambda driver: driver.execute_script(laid_out))
    play.click()
    other.drag_the_king()
    other.follow_a_hint()
    blog.stop()
