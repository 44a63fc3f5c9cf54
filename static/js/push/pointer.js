// The link to notifications is offered only where they can work, or can once the site is installed.
import { obstacle } from "./support.js";

function hideIfHopeless() {
  const pointer = document.getElementById("push-pointer");
  if (pointer) pointer.hidden = ![null, "install"].includes(obstacle());
}

hideIfHopeless();
document.addEventListener("wizordle:followed", hideIfHopeless);
