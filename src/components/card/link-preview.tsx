import { usesPunycode } from '../../format/url.js';
import type { CardStrings } from '../../strings/types.js';
import { Icon } from '../common/icon.js';

/** The whole address as the browser will read it, as text: nothing is fetched before consent. */
export function LinkPreview({
  id,
  url,
  strings,
}: {
  id: string;
  url: string;
  strings: CardStrings;
}) {
  const { href, host } = new URL(url);
  return (
    <div id={id} className="clarify-link">
      <strong>{strings.linkHost(host)}</strong>{' '}
      <span className="clarify-address" dir="ltr">
        {href}
      </span>{' '}
      {usesPunycode(host) && (
        <span className="clarify-warning">
          <Icon name="alert" />
          {strings.punycodeWarning}
        </span>
      )}
    </div>
  );
}
