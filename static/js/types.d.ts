// The shapes that the server sends, for `tsc` alone: no page loads this file.

interface Retries {
  tries?: number;
  onRetry?: () => void;
}

interface Row {
  word: string;
  marks: string;
}

interface Shareable {
  grid: string;
  words: string;
}

interface Game {
  id: string;
  length: number;
  difficulty: string;
  hard: boolean;
  mode: "solo" | "daily";
  status: "playing" | "won" | "lost" | "void";
  rows: Row[];
  started_at: string;
  now: string;
  answer: string | null;
  points: number | null;
  seconds: number | null;
  definition?: string | null;
  share?: Shareable | null;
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
}

interface RoundResult extends Finish {
  id: number;
  left: boolean;
  place: number | null;
  points: number;
  rows: Row[];
}

interface Scorecard {
  id: string;
  answer: string;
  definition: string | null;
  share: Shareable | null;
  results: RoundResult[];
}

interface Room {
  type: "room";
  version: number;
  now: string;
  code: string;
  kind: "custom" | "vs";
  options: MatchOptions & { seats: number; relaxed: boolean };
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
  bot_offer_at: string | null;
}

interface SocketRefusal {
  type: "error";
  code: string;
  message: string;
  id?: string;
}

type Command = { type: string } & Record<string, string | number>;
type Send = (command: Command) => void;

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
}

interface Notices {
  requests: number;
  invitations: Invitation[];
}

interface Advice {
  suggestions: { word: string; score: number; expected_left: number; possible: boolean }[];
  steps: { eliminated: number; after: number }[];
  count: number;
  remaining: string[];
  fallback: boolean;
  solved: boolean;
  contradiction: number | null;
}
