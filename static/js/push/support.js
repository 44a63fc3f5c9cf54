// Whether notifications can work in this browser.

/** @returns {"insecure" | "install" | "unsupported" | "denied" | null} */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    // An iPad calls itself a Mac. Both it and an iPhone offer push only to a site on the Home Screen.
    const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
    return isApple && !matchMedia("(display-mode: standalone)").matches ? "install" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : null;
}
