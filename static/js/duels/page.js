import { optionsForm } from "../choices.js";
import { byId } from "../dom.js";
import { startDuel } from "./start.js";

optionsForm("duel", ({ length }) => startDuel({ length, language: byId("duel").dataset.language ?? "" }));
