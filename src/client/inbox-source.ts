import type { ResolvedEvent } from '../model/events.js';
import type { ClarificationRequest } from '../model/types.js';
import type { Http } from './http.js';
import type { Batch, Message } from './stream.js';

export interface InboxItem {
  /** Tells it from every other item, which a request's id doesn't across conversations. */
  key: string;
  conversation: string;
  /** The conversation's. */
  title: string;
  request: ClarificationRequest;
  askedAt: string;
}

export interface InboxData {
  items: InboxItem[];
  /** Whether `items` has every open request. Unknown until the first page is there. */
  isWhole?: boolean;
  /** The latest replies by `nameOf`, for a card that is on show when its request settles. */
  resolutions: ReadonlyMap<string, ResolvedEvent>;
}

type Page = { items: Omit<InboxItem, 'key'>[]; next?: string };

const MAX_RESOLUTIONS = 500;

/** A conversation's id has no spaces. */
export const nameOf = (conversation: string, requestId: string) => `${conversation} ${requestId}`;

const nameOfItem = (item: Page['items'][number]) => nameOf(item.conversation, item.request.id);

/** A conversation that was erased may ask again under the same id. */
const withKey = (item: Page['items'][number]): InboxItem => ({
  ...item,
  key: `${item.askedAt} ${nameOfItem(item)}`,
});

const endOf = ({ request }: InboxItem) => Date.parse(request.expiresAt ?? '') || Infinity;

/** The server's order: those that expire soonest, then the newest. */
const byUrgency = (a: InboxItem, b: InboxItem) =>
  endOf(a) - endOf(b) || Date.parse(b.askedAt) - Date.parse(a.askedAt);

function add(data: InboxData, messages: Message[]): InboxData {
  const items = new Map(data.items.map((item) => [nameOfItem(item), item]));
  const resolutions = new Map(data.resolutions);
  for (const { conversation, title = conversation, event } of messages) {
    if (event.type === 'clarification') {
      const item = withKey({ conversation, title, request: event.request, askedAt: event.at });
      items.set(nameOfItem(item), item);
      resolutions.delete(nameOfItem(item));
    } else if (event.type === 'clarification_resolved') {
      const name = nameOf(conversation, event.reply.requestId);
      items.delete(name);
      resolutions.set(name, event);
    }
  }
  return {
    ...data,
    items: [...items.values()].sort(byUrgency),
    resolutions: new Map([...resolutions].slice(-MAX_RESOLUTIONS)),
  };
}

/** The person's open requests: pages from the server, with the stream's events on top. */
export function createInboxSource(http: Http) {
  let pagesWanted = 1;

  async function readPages() {
    // By key, since a request may move from one page to the next between two reads.
    const items = new Map<string, InboxItem>();
    let next: string | undefined;
    for (let count = 0; count < pagesWanted && (next || !count); count++) {
      const page = (await http.readInbox(next)) as Page;
      for (const item of page.items.map(withKey)) items.set(item.key, item);
      next = page.next;
    }
    return { items: [...items.values()], isWhole: !next };
  }

  async function reload(before: InboxData) {
    const { items, isWhole } = await readPages();
    // A reply from this tab may have been stored after its page was read.
    return (data: InboxData): InboxData => {
      const isNewlySettled = (name: string) =>
        data.resolutions.has(name) && !before.resolutions.has(name);
      return { ...data, isWhole, items: items.filter((item) => !isNewlySettled(nameOfItem(item))) };
    };
  }

  return {
    empty: { items: [], resolutions: new Map() } as InboxData,
    add,
    // A list that has run empty fills up from the pages behind it.
    reload: (data: InboxData, { isStale }: Batch) =>
      isStale || (!data.isWhole && !data.items.length) ? reload(data) : undefined,
    wantMore() {
      pagesWanted++;
    },
  };
}
