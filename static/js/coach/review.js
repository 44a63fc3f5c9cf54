import { byId, pageData } from "../dom.js";
import { shareGrid } from "../share.js";

byId("share-result").onclick = () => shareGrid(pageData("share"));
