// Refuses a file that is too large before any of it is sent.
import { byId } from "../dom.js";

const input = /** @type {HTMLInputElement} */ (byId("id_file"));
const most = Number(input.dataset.mostBytes);

input.onchange = () => {
  const tooLarge = (input.files?.[0]?.size ?? 0) > most;
  input.setCustomValidity(tooLarge ? `The file is too large: the limit is ${most / 2 ** 20} MB.` : "");
  input.reportValidity();
};
