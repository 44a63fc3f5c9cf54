// Whether a streak is still alive depends on the player's own date, which only their device knows.
import { get } from "./api.js";
import { byId, setText } from "./dom.js";
import { TIME_ZONE } from "./time.js";

get(`/api/daily?${new URLSearchParams({ tz: TIME_ZONE })}`).then(
  ({ streak }) => setText(byId("daily-streak"), String(streak)),
  () => {},
);
