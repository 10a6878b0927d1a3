import { useEffect, useRef } from 'react';
import { spellHidden } from '../model/hidden.js';
import { Icon } from '../parts/common/look.js';
import { useAnnouncer } from '../parts/root/announcer.js';
import { questionOf, type InboxWording } from './inbox-list.js';
import type { Inbox } from './use-inbox.js';

/** Shows and announces trouble with the connection, and announces arrivals. */
export function InboxNotices({ inbox, strings }: { inbox: Inbox } & Pick<InboxWording, 'strings'>) {
  const { items, status, reconnect } = inbox;
  const words = strings.inbox;
  const announcer = useAnnouncer()!;

  const trouble =
    status === 'offline' ? words.offline : status === 'signed-out' ? words.signedOut : '';
  useEffect(() => announcer.announce(trouble, 'connection'), [trouble, announcer]);

  // By time, so that neither the first page nor a further one counts as an arrival.
  const newestAt = useRef<number>(undefined);
  useEffect(() => {
    if (status === 'loading' || status === 'signed-out') {
      newestAt.current = undefined;
      // The last words may be of another person's request.
      announcer.clear();
      for (const topic of ['arrival', 'list']) announcer.announce('', topic);
    }
    if (status !== 'live') return;
    const times = items.map(({ askedAt }) => Date.parse(askedAt));
    const latest = Math.max(0, ...times);
    if (latest > (newestAt.current ?? latest)) {
      const question = spellHidden(questionOf(items[times.indexOf(latest)]!));
      announcer.announce(words.arrival(question), 'list');
    }
    newestAt.current = Math.max(latest, newestAt.current ?? 0);
  }, [items, status, words, announcer]);

  if (!trouble) return null;
  return (
    <div className="clarify-warning">
      <Icon name="alert" />
      <span>{trouble}</span>
      <button type="button" className="clarify-button" data-action="retry" onClick={reconnect}>
        {strings.retry}
      </button>
    </div>
  );
}
