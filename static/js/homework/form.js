// The form that sets homework: shows the fields of the words' source that is chosen.
import { byId } from "../dom.js";
import { isOn } from "../features.js";
import { runWordTable } from "../packs/word-table.js";

const form = /** @type {HTMLFormElement} */ (byId("homework-form"));
const source = () => /** @type {RadioNodeList} */ (form.elements.namedItem("source")).value;
const draw = () => (form.dataset.chosen = source());

form.addEventListener("change", draw);
draw();
if (isOn("packs")) runWordTable(() => source() === "paste");
