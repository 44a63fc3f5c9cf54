// The shapes that the server sends, for `tsc` alone: no page loads this file.

interface Retries {
  tries?: number;
  onRetry?: () => void;
  keepalive?: boolean;
}

/** The fields of the server's `Language`, without the empty ones. */
interface LanguageFacts {
  name: string;
  label: string;
  alphabet?: string;
  keyboard?: string[];
  folds?: Record<string, string>;
  drops_accents?: boolean;
  capitals?: Record<string, string>;
  unnamed?: boolean;
  offered?: boolean;
}

interface Language {
  code: string;
  /** For a `lang` attribute: empty for `other`. */
  tag: string;
  name: string;
  /** Its name in the reader's locale, as it stands in a sentence. */
  label: string;
  /** False for `other`, and on a site that has no other language. */
  needsNaming: boolean;
  /** Whether the site starts new boards in it, and has its queues and reports. */
  offered: boolean;
  letters: string;
  keyboard: string[];
  /** Whether it is all tiles, and at least one. */
  spells(tiles: string): boolean;
  /** The text as it is played. What can't become a tile is left in. */
  fold(text: string): string;
  /** One capital for each tile. */
  upper(tiles: string): string;
  /** Says that a letter isn't one of its own. */
  lacks(letter: string): string;
  /** Text that a screen reader says in this language, and a translator leaves alone. */
  quote(text: string): HTMLElement;
}

interface Row {
  word: string;
  marks: string;
}

interface Shareable {
  grid: string;
  words: string;
  path?: string;
}

interface Counted {
  ranked: boolean;
  note: string;
}

interface Recording {
  moments: number[];
  outcome: "won" | "lost";
}

interface BoardShape {
  length: number;
  language: string;
  /** Only for `other`. */
  keyboard: string[] | null;
}

interface Game extends BoardShape {
  challenge?: { nickname: string; recording: Recording | null; verdict: string | null; beaten: boolean | null } | null;
  id: string;
  difficulty: string;
  hard: boolean;
  mode: "solo" | "daily" | "pack" | "challenge" | "retry" | "homework" | "practice";
  retry_of?: string;
  pack?: string;
  clue?: string | null;
  status: "playing" | "won" | "lost" | "void";
  rows: Row[];
  given_rows: number;
  pauses: boolean;
  started_at: string;
  now: string;
  answer: string | null;
  spelling: string | null;
  points: number | null;
  seconds: number | null;
  definition?: string | null;
  share?: Shareable | null;
  counted?: Counted | null;
}

interface Finish {
  nickname: string;
  outcome: "won" | "lost" | "void";
  row: number | null;
  seconds: number | null;
}

interface Daily {
  date: string;
  next_at: string;
  now?: string;
  streak: number;
  games: { length: number; id: string | null; status: Game["status"] | null }[];
}

interface MatchOptions {
  language: string;
  length: number;
  difficulty: string;
  minutes: number;
}

interface Queue extends MatchOptions {
  waiting: number;
}

interface Seat {
  id: number;
  nickname: string;
  connected: boolean;
  ready: boolean;
  status: "waiting" | "playing" | "solved" | "out" | "left";
  rows_used: number;
  bot: string | null;
  guest: boolean;
  total: number;
  in_round: boolean;
  seated: boolean;
  marks?: string[];
}

interface RoundResult extends Finish {
  id: number;
  left: boolean;
  left_because: string | null;
  barred: boolean;
  forfeited_place: number | null;
  knockout_place?: number | null;
  place: number | null;
  points: number;
  rows: Row[];
}

interface Scorecard {
  id: string;
  answer: string;
  spelling: string;
  definition: string | null;
  share: Shareable | null;
  ended_by: string | null;
  results: RoundResult[];
}

interface Room {
  type: "room";
  version: number;
  now: string;
  code: string;
  kind: "custom" | "vs" | "party";
  options: MatchOptions & BoardShape & { seats: number; relaxed: boolean };
  phase: "lobby" | "starter" | "playing" | "scorecard";
  round: number;
  deadline: string | null;
  you: number;
  host: number;
  chooser: number | null;
  rows: Row[];
  players: Seat[];
  scorecard: Scorecard | null;
  can_start: boolean;
  idle_deadline: string | null;
  ready_deadline: string | null;
  can_end_at: string | null;
  bot_offer_at: string | null;
  queue: { busy: number[]; asked_until: string | null; asking_until: string | null; passed: boolean } | null;
  reactions: boolean;
  counts?: { seated: number; connected: number; playing: number; solved: number; boards: number };
  party?: { locked: boolean; presenting: boolean; pack: boolean; host_away: boolean };
  match?: Match;
  clue?: string | null;
  hint?: string | null;
  helped?: number[];
  left?: Person[];
  removed?: Person[];
  may_name?: boolean;
  claims?: PartyClaim[];
}

interface PartyClaim {
  id: number;
  nickname: string;
  connected: boolean;
  played_as: string | null;
}

type Party = Required<Room>;

interface Standing extends Person {
  points: number;
  team: number | null;
  out: boolean;
  place: number;
  out_in?: number | null;
  out_because?: "slower" | "unsolved" | "away" | "left" | "late" | null;
  through?: boolean;
}

interface Match {
  format: "points" | "teams" | "knockout";
  rounds: number;
  round: number;
  over: boolean;
  standings: Standing[];
  teams?: { team: number; points: number; place: number }[];
  still_in?: number;
  places?: number;
  places_left?: number;
  contenders?: number;
}

interface Reaction extends Person {
  emoji: string;
}

interface SocketRefusal {
  type: "error";
  code: string;
  message: string;
  id?: string;
}

/** What the server may say just before it closes a socket for good. */
type LastWord = { type: "suspended" } | { type: "unseated"; reason: string; message: string; can_rejoin: boolean; seat: string | null };

type Command = { type: string } & Record<string, string | number | boolean>;
type Send = (command: Command) => void;

interface Rival {
  id: number;
  has_profile: boolean;
  head_to_head: { won: number; lost: number; drawn: number };
}

interface RatingChanges {
  waiting: boolean;
  note: string | null;
  changes: { id: number; change: number; value: number | null; provisional: boolean }[];
}

interface Person {
  id: number;
  nickname: string;
}

interface Friend extends Person {
  status: "online" | "playing" | "offline";
}

interface FriendLists {
  friends: Friend[];
  incoming: Person[];
  outgoing: Person[];
  blocked: Person[];
  invited: { code: string; id: number }[];
}

interface Invitation {
  code: string;
  nickname: string;
  text?: string;
}

interface Notice {
  id: string;
  text: string;
  path: string;
  label: string;
}

interface Notices {
  news?: Notice[];
  requests: number;
  invitations: Invitation[];
}

interface Advice {
  language: string;
  spellings: Record<string, string>;
  suggestions: { word: string; score: number; expected_left: number; possible: boolean }[];
  steps: { eliminated: number; after: number }[];
  count: number;
  remaining: string[];
  others: string[];
  other_count: number;
  fallback: boolean;
  solved: boolean;
  contradiction: number | null;
}

interface Window {
  /** The catalogue, as catalogues/browser.py writes it. It gives nothing for a text that it lacks. */
  django?: {
    gettext(text: string): string | undefined;
    ngettext(one: string, many: string, count: number): string | undefined;
    pgettext(context: string, text: string): string | undefined;
    npgettext(context: string, one: string, many: string, count: number): string | undefined;
  };
}

/** What `GET /api/push` says of this browser. */
interface PushState {
  key: string;
  on: boolean;
  subscribed: boolean;
  kinds: Record<string, boolean>;
  reminder: string | null;
}
