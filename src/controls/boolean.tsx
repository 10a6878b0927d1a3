import { linkOf } from '../model/kinds/boolean.js';
import type { Answer, Question } from '../model/types.js';
import { usesPunycode } from '../model/url.js';
import { Icon, useSlot } from '../parts/common/look.js';
import { useCardContext, useField } from '../parts/context.js';
import { createKind } from '../parts/kind.js';
import { NativeOptions } from '../parts/options.js';
import { booleanBehaviour } from '../state/kinds/boolean.js';
import { booleanWording } from '../strings/kinds/boolean.js';

/** The whole address as the browser will read it, as text: nothing is fetched before consent. */
function LinkDetails() {
  const { question, strings } = useField();
  const slot = useSlot();
  const { href, host } = new URL(linkOf(question)!);
  return (
    <div {...slot('link')}>
      <strong>{strings.linkHost(host)}</strong>{' '}
      <span {...slot('address')} dir="ltr">
        {href}
      </span>{' '}
      {usesPunycode(host) && (
        <span {...slot('warning')}>
          <Icon name="alert" />
          {strings.punycodeWarning}
        </span>
      )}
    </div>
  );
}

/** A blocked pop-up or a closed tab must not be the end of it. */
function OpenAgain({ question, answer }: { question: Question; answer: Answer }) {
  const { strings } = useCardContext().snapshot;
  const slot = useSlot();
  const url = linkOf(question);
  if (!url || !answer.value) return null;
  return (
    <a
      {...slot('linkAgain')}
      data-variant="quiet"
      href={url}
      target="_blank"
      rel="noopener noreferrer"
    >
      {strings.openLink}
    </a>
  );
}

export const boolean = /* @__PURE__ */ createKind(booleanWording, booleanBehaviour, {
  Control: NativeOptions,
  Details: LinkDetails,
  hasDetails: (question) => !!linkOf(question),
  AnswerAction: OpenAgain,
  isOneTap: () => true,
});
