// Forms marked `data-passkey` ask the device for a passkey, and are sent with its answer.
import { all, el, pageData } from "./dom.js";
import { _ } from "./i18n.js";

const TIMEOUT_MS = 15000;

/**
 * allauth's script, which turns the browser's binary options and answers to and from JSON.
 * @type {{ supported(): boolean, create(options: object): Promise<object>, get(options: object): Promise<object> }}
 */
const webauthn = /** @type {any} */ (window).webauthnJSON;

/** @type {Record<string, string>} */
const REASONS = {
  NotAllowedError: _("That was cancelled, or this device has no passkey to offer."),
  InvalidStateError: _("This device already has a passkey for your account."),
  NetworkError: _("The site can't be reached. Check your connection and try again."),
};

/** @param {string} address */
async function fetchChallenge(address) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(address, { headers: { Accept: "application/json" }, cache: "no-store", signal: abort.signal });
    return (await response.json()).request_options;
  } catch {
    throw new DOMException("No challenge came.", "NetworkError");
  }
}

/** @param {HTMLFormElement} form */
async function askDevice(form) {
  if (form.dataset.passkey === "sign-in") return webauthn.get(await fetchChallenge(form.action));
  const options = pageData("passkey-options");
  if (form.dataset.passkey === "confirm") return webauthn.get(options);
  // allauth's options are for a second factor. A key that signs in by itself must stay on the device.
  options.publicKey.authenticatorSelection = { residentKey: "required", requireResidentKey: true, userVerification: "required" };
  return webauthn.create(options);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} reason
 */
function explain(form, reason) {
  form.append(el("p", { class: "notice error", role: "alert" }, reason));
}

/** @param {HTMLFormElement} form */
function offerPasskey(form) {
  const [button] = all("button", form);
  if (!webauthn.supported()) {
    button.hidden = true;
    if (form.dataset.passkey !== "sign-in") explain(form, _("This browser can't use passkeys."));
  }
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    for (const notice of all(".notice", form)) notice.remove();
    try {
      form.credential.value = JSON.stringify(await askDevice(form));
      form.submit();
    } catch (fault) {
      button.removeAttribute("aria-busy");
      explain(form, REASONS[/** @type {Error} */ (fault).name] ?? _("This device couldn't use a passkey."));
    }
  });
}

for (const form of all("form[data-passkey]")) offerPasskey(/** @type {HTMLFormElement} */ (form));
