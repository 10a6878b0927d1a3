import type { CardStrings } from '../../strings/types.js';
import { Icon } from './icon.js';

interface ErrorMessageProps {
  id?: string;
  strings: CardStrings;
  children: string;
}

export function ErrorMessage({ id, strings, children }: ErrorMessageProps) {
  return (
    <div id={id} className="clarify-error">
      <Icon name="alert" />
      <span className="clarify-hidden">{strings.errorPrefix}</span>{' '}
      <span>
        <bdi>{children}</bdi>
      </span>
    </div>
  );
}
