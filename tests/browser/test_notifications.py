"""The browser's own push service is never used: `subscribe` is stood in for, and pushes come by CDP."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import SMALL_PHONE, button, close
from tests.support.friends import befriend
from tests.support.push import PushService, zone_at_noon
from tests.support.services import wait_for

_STAND_IN = """(subscription) => {
    const held = () => localStorage.held ? {
        endpoint: subscription.endpoint,
        toJSON: () => subscription,
        unsubscribe: async () => delete localStorage.held,
    } : null;
    PushManager.prototype.getSubscription = async () => held();
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.held = applicationServerKey;
        return held();
    };
}"""
_SHOWN = "async () => (await registration.getNotifications()).map((each) => each.body)"
# Reading the notifications while one is being shown can lose it, so a test waits on this count instead.
_COUNT_SHOWN = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...given) => show(...given).then(() => self.timesShown++);
}"""
_IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1"


@pytest.fixture
def browser(launch_browser):
    """The headless shell has no notifications."""
    with launch_browser(whole=True) as browser:
        yield browser


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def open_phone(site, new_page, service):
    def open_page(visitor, path="/settings/", **options):
        options = {"permissions": ["notifications"], "timezone_id": zone_at_noon()} | options
        page = new_page(visitor, service_worker=True, viewport=SMALL_PHONE, **options)
        device = service.device(site.visitor().get("/api/push").json()["key"])
        page.context.add_init_script(f"({_STAND_IN})({json.dumps(device.json)})")
        page.goto(path)
        return page, device

    return open_page


def turn_on(page):
    button(page, "Turn on for this device").click()
    expect(page.locator("#push-state")).to_have_text("Notifications are on for this device.")


def test_a_newcomer_turns_them_on_chooses_and_turns_them_off(site, open_phone):
    page, device = open_phone(None)
    expect(page.locator("#push-form")).to_be_hidden()
    turn_on(page)
    assert page.evaluate("localStorage.held") == device.site_key
    page.get_by_role("switch", name="Daily reminder").check()
    page.get_by_label("Remind me at").fill("19:30")
    page.get_by_role("switch", name="Challenges").uncheck()
    expect(page.locator("#push-state")).to_have_text("Saved.")
    page.reload()
    expect(page.get_by_label("Remind me at")).to_have_value("19:30")
    expect(page.get_by_role("switch", name="Challenges")).not_to_be_checked()
    audit(page)
    button(page, "Turn off for this device").click()
    page.wait_for_function("() => !localStorage.held")
    expect(button(page, "Turn on for this device")).to_be_focused()
    assert site.sql("SELECT 1 FROM accounts_subscription WHERE endpoint = %s", device.endpoint) == []


def test_an_invitation_is_pushed_to_one_who_is_away_and_a_tap_finds_its_page(site, open_phone):
    host, friend = site.account(), site.account()
    befriend(host, friend)
    page, device = open_phone(friend)
    turn_on(page)

    def invite():
        host.post(f"/api/rooms/{(code := host.host())}/invitations", player=friend.id).raise_for_status()
        return f"/r/{code}/"

    invite()
    expect(page.locator("[data-invitation]")).to_be_visible()
    wait_for(lambda: not site.sql("SELECT 1 FROM accounts_push"), "the page's answer")
    assert device.received == []

    page.goto("/offline/")
    path = invite()
    [push] = wait_for(lambda: device.received, "the push")
    [worker] = page.context.service_workers
    devtools, registered = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registered.extend(news["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    wait_for(lambda: page.title() and registered, "the registration")

    worker.evaluate(_COUNT_SHOWN)

    def deliver(*pushes):
        """All at once, as to a phone that was switched off."""
        where = {"origin": site.url, "registrationId": registered[0]["registrationId"]}
        worker.evaluate("timesShown = 0")
        for data in pushes:
            devtools.send("ServiceWorker.deliverPushMessage", where | {"data": json.dumps(data)})
        wait_for(lambda: worker.evaluate("timesShown") == len(pushes), "the notifications")
        return worker.evaluate(_SHOWN)

    assert deliver(*(push | {"body": "Older news", "tag": tag} for tag in "abcde")) == ["Older news"]
    assert deliver(push) == [push["body"]]
    assert push["body"] == f"{host.me['nickname']} invites you to a race."

    # Only a real tap lets a worker open or focus a window.
    tap = """async () => {
        const [notification] = await registration.getNotifications();
        return new Promise((done) => {
            clients.openWindow = async (url) => done(["open", url]);
            WindowClient.prototype.focus = async function () { done(["focus", this.url]); };
            ExtendableEvent.prototype.waitUntil = () => {};
            notification.close = () => {};
            dispatchEvent(new NotificationEvent("notificationclick", { notification }));
        });
    }"""
    assert worker.evaluate(tap) == ["open", site.url + path]
    page.goto(path)
    assert worker.evaluate(tap) == ["focus", site.url + path]


def test_the_subscription_follows_the_device_and_ends_with_its_player(site, open_phone, service):
    visitor = site.guest()
    page, device = open_phone(visitor)
    turn_on(page)

    def stored(column):
        return site.sql(f"SELECT {column} FROM accounts_subscription WHERE player_id = %s", visitor.id)[0][0]

    fresh = service.device(device.site_key)
    change = """(subscription) => {
        PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
        dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil() {} }));
    }"""
    page.context.service_workers[0].evaluate(change, fresh.json)
    wait_for(lambda: stored("endpoint") == fresh.endpoint, "the worker's renewal")

    page.add_init_script("""{
        const { resolvedOptions } = Intl.DateTimeFormat.prototype;
        Intl.DateTimeFormat.prototype.resolvedOptions = function () {
            return { ...resolvedOptions.call(this), timeZone: "Asia/Tokyo" };
        };
    }""")
    page.goto("/help/")
    wait_for(lambda: stored("zone_text") == "540:Asia/Tokyo", "the new zone")

    # A school's laptop wipes its cookies, which the site can't know of.
    page.context.clear_cookies()
    page.goto("/help/")
    page.wait_for_function("() => !localStorage.held")


def test_they_are_offered_only_where_they_can_work(site, new_page):
    owner = site.account()
    club = owner.post("/api/clubs", name="The Smiths").json()
    no_push = "delete window.PushManager; delete window.Notification"
    for script, options, part, pointed in (
        ("", {}, "off", True),
        ("Object.defineProperty(Notification, 'permission', { value: 'denied' })", {}, "denied", False),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", {}, "insecure", False),
        (no_push, {}, "unsupported", False),
        (no_push, {"user_agent": _IPHONE, "has_touch": True}, "install", True),
    ):
        page = new_page(owner, **options)
        page.add_init_script(
            f"if (window.Notification) Notification.requestPermission = console.error; {script}"
        )
        page.goto(f"/clubs/{club['id']}/")
        expect(page.locator("#push-pointer")).to_be_visible(visible=pointed)
        page.goto("/settings/")
        expect(page.locator("#notifications [data-part]:visible")).to_have_attribute("data-part", part)
        close(page)
