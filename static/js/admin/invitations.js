// A request sends as much mail as it has time for, so the page asks for the next lot itself.
document.getElementById("go-on")?.click();

export {};
