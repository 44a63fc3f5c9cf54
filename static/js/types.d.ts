// For `tsc` alone: no page loads this file. The server's shapes are in tools/schema.d.ts, which `make types` writes.

type Shapes = import("../../tools/schema").components["schemas"];
type Calls = import("../../tools/schema").paths;

type Advice = Shapes["Advice"];
type Counted = Shapes["Counted"];
type Daily = Shapes["Daily"];
type Finish = Shapes["Finish"];
type Friend = Shapes["Friend"];
type Game = Shapes["Game"];
type Invitation = Shapes["Invitation"];
type Match = Shapes["Match"];
type Notice = Shapes["Notice"];
type PartyClaim = Shapes["PartyClaim"];
type Person = Shapes["Named"];
type PushState = Shapes["PushState"];
type RatingChanges = Shapes["RatingChanges"];
type Reaction = Shapes["Reaction"];
type Recording = Shapes["Recording"];
type Rival = Shapes["Rival"];
type Room = Shapes["Room"];
type RoundResult = Shapes["RoundResult"];
type Row = Shapes["Row"];
type Scorecard = Shapes["Scorecard"];
type Seat = Shapes["Seat"];
type Shareable = Shapes["Share"];
type SocketRefusal = Shapes["SocketRefusal"];
type Standing = Shapes["Standing"];

type BoardShape = Pick<Game, "length" | "language" | "keyboard">;
type FriendLists = Omit<Shapes["WatchedFriends"], "type">;
type MatchOptions = Omit<Queue, "waiting">;
type Notices = Omit<Shapes["Notices"], "type">;
type Queue = Shapes["Queue"] & { language: string };
type Command = Shapes["RoomCommand"];
type Party = Required<Omit<Room, "crowd">> & Pick<Room, "crowd"> & { counts: Required<Shapes["Counts"]> };
/** What the server may say just before it closes a socket for good. */
type LastWord = Shapes["Suspended"] | Shapes["Unseated"];
type Send = (command: Command) => void;

/** Whether an address has the parts of a route, where `{name}` stands for any one part. */
type Fits<Address, Route> = Route extends `${infer Part}/${infer Rest}`
  ? Address extends `${infer Given}/${infer More}` ? Fits<Given, Part> extends true ? Fits<More, Rest> : false : false
  : Address extends `${string}/${string}` ? false : Route extends `{${string}}` ? true : Address extends Route ? true : false;

type Method = "get" | "post";

/** The call at an address, which may have a query. It is `never` if the API has none. */
type CallAt<Address, How extends Method> = Address extends `${infer Path}?${string}`
  ? CallAt<Path, How>
  : { [Route in keyof Calls]: Fits<Address, Route> extends true ? NonNullable<Calls[Route][How]> : never }[keyof Calls];

type Existing<Address, How extends Method> = [CallAt<Address, How>] extends [never] ? "no such call" : Address;
type JsonIn<Message> = Message extends { content: { "application/json": infer Json } } ? Json : never;
type Reply<Address, How extends Method> = CallAt<Address, How> extends { responses: { 200: infer Ok } } ? JsonIn<Ok> : never;
/** Choices come from forms and storage as any text or number, and the server checks them. */
type Widened<Value> = Value extends string ? string : Value extends number ? number : { [Field in keyof Value]: Widened<Value[Field]> };
type BodyFor<Address> = CallAt<Address, "post"> extends { requestBody?: infer Sent } ? Widened<JsonIn<Sent>> : never;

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

interface Window {
  /** The catalogue, as catalogues/browser.py writes it. It gives nothing for a text that it lacks. */
  django?: {
    gettext(text: string): string | undefined;
    ngettext(one: string, many: string, count: number): string | undefined;
    pgettext(context: string, text: string): string | undefined;
    npgettext(context: string, one: string, many: string, count: number): string | undefined;
  };
}
