// On a shared device, Back must not lead the next pupil to this card. Until the tap its address stays, so that it
// can be reloaded or opened in another browser.
const form = /** @type {HTMLFormElement} */ (document.querySelector("form.whose"));
const forget = () => history.replaceState(null, "", form.action);

form.addEventListener("submit", forget);
form.querySelector("a")?.addEventListener("click", forget);

export {};
