// The answers of the JSON API, as far as the page reads them, and the shape of a view.

export type Child = Node | string | number | false | null | undefined | Child[];
export type Query = Record<string, string | number | boolean | undefined>;

/** What a route shows. */
export interface View {
  title: string;
  body: Child;
  /** The kinds of record whose arrival makes it stale. Without them it is never drawn again unasked. */
  kinds?: string[];
  /** Called in place of drawing it again. */
  update?: () => unknown;
  /** Called once it is on the page. */
  shown?: () => void;
}

export interface Route {
  name: string;
  params: Record<string, string | undefined>;
}

export interface Tool {
  name?: string;
  call?: string;
  command?: string;
  files?: { path: string; changed?: boolean }[];
  failed?: boolean;
}

export interface Prose {
  text: string;
  html?: string;
}

export interface Item extends Prose {
  id: string;
  kind: string;
  time: string;
  project: string;
  author: string;
  title?: string;
  role?: string;
  part?: string;
  harness?: string;
  tool?: Tool;
  parent_session?: string;
  source?: { path: string; line?: number; exists: boolean };
  thread?: string;
  topic?: string | null;
}

export interface Note extends Item {
  note_kind: string;
  revision: number;
  tags: string[];
  priority?: number;
  refs?: string[];
  supersedes?: string;
  superseded_by?: string;
  retracted?: string;
}

export interface Card extends Item {
  title: string;
  done: boolean;
  user_words: (Prose & { id: string; time: string })[];
  open_in: string[];
}

export interface Fact extends Item {
  subject: string;
  predicate: string;
  object: string;
  from: string | null;
  until: string | null;
  current: boolean;
}

export interface Hit extends Item {
  highlights: [number, number][];
  offset: number;
  total_chars: number;
  copies: number;
}

export interface Session {
  item: string;
  harness: string;
  project: string;
  title: string;
  started: string;
  updated: string;
  messages: number;
  device: string;
  forked_from?: string;
}

export interface Message extends Prose {
  id: string;
  role: string;
  part: string;
  time: string;
  clipped?: boolean;
  abandoned?: boolean;
  tool?: Tool;
}

export interface Conversation {
  session: Session;
  parent?: Session;
  subagents: (Session & { after: number })[];
  resume?: string;
  cited?: string;
  offset: number;
  next_offset: number | null;
  messages: Message[];
}

export interface Mail extends Prose {
  id: string;
  time: string;
  from: string;
  via?: string;
  to?: string;
  status?: string;
  project?: string;
  owed?: boolean;
  overdue?: boolean;
  progress?: string;
  artifacts?: { id: string; name?: string; bytes: number }[];
}

export interface Thread {
  thread: string;
  subject: string;
  project: string | null;
  addresses: string[];
  events: number;
  updated: string;
  owed: { from: string; to: string; overdue: boolean }[];
}

export interface Status {
  version: string;
  sessions: number;
  messages: number;
  notes: number;
  facts: number;
  device?: string;
  last_import?: string | null;
  keywords?: { behind: number };
  hubs?: { name: string; device: string | null; unsent: number; failure: string | null; warnings: string[] }[];
  meaning?: { model: string | null; ready: boolean; pending: number; failure: string | null };
  warnings?: string[];
}

export interface ActiveDay {
  day: string;
  project: string;
  harness: string;
  messages: number;
}

export interface Link {
  from: string;
  to: string;
  id: string | null;
  label: string | null;
}

export interface Paged {
  next_offset: number | null;
  warnings?: string[];
}

export interface Written {
  id?: string;
  thread?: string;
  warnings?: string[];
  similar?: { relation: string; text: string }[];
}

export interface Answers {
  activity: { days: ActiveDay[]; latest: Record<string, string> };
  brief: { text: string; omitted: number };
  cards: Paged & { cards: Card[] };
  "cards/show": Card;
  conversation: Conversation;
  devices: { devices: { name: string; last_sync: string | null }[] };
  diary: Paged & { entries: (Item & { agent: string })[] };
  doctor: { checks: { name: string; verdict: string; detail: string }[] };
  facts: Paged & { facts: Fact[] };
  hot: { used: number; budget: number; evicted: { id: string; text: string }[] };
  links: { links: Link[] };
  "mail/thread": { thread: string; owing: string[]; mail: Mail[] };
  "mail/threads": Paged & { threads: Thread[] };
  notes: Paged & { notes: Note[] };
  projects: { projects: { name: string; current: boolean }[] };
  search: Paged & { hits: Hit[]; corrections?: Record<string, string> };
  sessions: Paged & { sessions: Session[] };
  show: Item & { backlinks?: string[]; history?: (Prose & { revision: number; time: string; author: string })[] };
  status: Status;
  token: { token: { device: string; write: boolean } | null };
  topics: { topics: { project: string; topic: string | null; notes: number }[] };
  trash: Paged & { items: (Item & { forgotten: string })[] };
}

export interface Field {
  name: string;
  label: string;
  value?: string;
  hint?: string;
  /** Makes it a menu. */
  options?: string[];
  /** Offered while typing. */
  suggestions?: string[];
  type?: "lines" | "checkbox" | "date";
  required?: boolean;
}

declare global {
  interface Window {
    trustedTypes?: {
      createPolicy(name: string, rules: { createHTML(html: string): string }): { createHTML(html: string): string };
    };
  }
}
