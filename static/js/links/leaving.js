// A button marked `data-leaves` hands the browser to someone else, who must find no draft or choice of the last player's.
import { csrfToken } from "../api.js";

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button?.form || !("leaves" in button.dataset)) return;
  // Another tab may have changed hands since this page was drawn, and its token with them.
  button.form.csrfmiddlewaretoken.value = csrfToken();
  try {
    sessionStorage.clear();
    localStorage.clear();
  } catch {
    // A browser that refuses storage has kept nothing.
  }
});
