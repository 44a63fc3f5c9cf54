// Shows pushes, and keeps one page for when the site can't be reached. Everything else always comes from the network.
const CACHE = "offline-{{ version }}";
const PAGE = "/offline/";
const FILES = {{ files|safe }};

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...FILES])).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const dropOld = (names) => Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(dropOld).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const kept = (path) => caches.match(path, { ignoreVary: true });
  if (request.mode === "navigate" && request.method === "GET") {
    // A proxy answers for a site that is down. The site's own 503 has Retry-After, and a page that says why.
    const isDown = (response) => response.status >= 502 && !response.headers.has("Retry-After");
    const orOffline = async (response) => (isDown(response) && (await kept(PAGE))) || response;
    event.respondWith(fetch(request).then(orOffline, () => kept(PAGE)));
  } else if (FILES.includes(pathname)) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  }
});

// Safari takes the permission away after a push that shows nothing, so even one that can't be read is shown.
async function show(data) {
  let message = {};
  try {
    message = data.json() ?? {};
  } catch {}
  const { title = {{ site_name|safe }}, body, lang, tag, subject, path = "/" } = message;
  // Newer news of a subject replaces the older. A repeat has the same tag, and so makes no second sound.
  const shown = await self.registration.getNotifications().catch(() => []);
  for (const old of shown) if (old.data?.subject === subject && old.tag !== tag) old.close();
  await self.registration.showNotification(title, { body, lang, tag, icon: "{{ icon }}", data: { subject, path } });
}

// A page that is elsewhere on the site is left alone, since it may hold a game.
async function openPage(path) {
  const asked = new URL(path, location.origin);
  const { href } = asked.origin === location.origin ? asked : new URL(location.origin);
  const page = (await self.clients.matchAll({ type: "window", includeUncontrolled: true })).find(({ url }) => url === href);
  await (page ? page.focus().catch(() => self.clients.openWindow(href)) : self.clients.openWindow(href));
}

// The browser has replaced or lost its subscription. If this fails, static/js/push/device.js does it on the next page.
async function renew(replacement) {
  const { on, key, csrf_token } = await (await fetch("/api/push")).json();
  if (!on) return;
  const subscription = replacement ?? (await self.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  const zone = { tz: Intl.DateTimeFormat().resolvedOptions().timeZone, utc_offset: -Math.round(new Date().getTimezoneOffset()) };
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrf_token };
  await fetch("/api/push/renew", { method: "POST", headers, body: JSON.stringify({ ...subscription.toJSON(), ...zone }) });
}

// One at a time: Chromium can forget a notification if the list is read while it is being shown.
let showing = Promise.resolve();
self.addEventListener("push", (event) => {
  showing = showing.catch(() => {}).then(() => show(event.data));
  event.waitUntil(showing);
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data?.path ?? "/"));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event.newSubscription).catch(() => {})));
