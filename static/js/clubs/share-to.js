// Which club a shared daily leads to: the one that the player came from, else the one that they last chose.
import { byId } from "../dom.js";
import { recall, remember } from "../memory.js";

const choice = /** @type {HTMLSelectElement} */ (byId("share-to"));
const cameFrom = document.referrer.match(/\/clubs\/(\w+)\//)?.[1];
/** @param {unknown} club */
const optionFor = (club) => [...choice.options].find(({ dataset }) => dataset.club === club);

const wanted = optionFor(cameFrom) ?? optionFor(recall("localStorage", "share-to"));
if (wanted) wanted.selected = true;
choice.onchange = () => remember("localStorage", "share-to", choice.selectedOptions[0].dataset.club);
