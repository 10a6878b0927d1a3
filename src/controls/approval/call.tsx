import { Fragment, useContext, useState } from 'react';
import { flag } from '../../hooks/dom.js';
import { spellHidden } from '../../model/hidden.js';
import { isShallow, isString } from '../../model/json.js';
import { isLeaf, showJson, showLeaf } from '../../model/kinds/approval/call.js';
import { isExact } from '../../model/kinds/approval/edit.js';
import type { CallDetail } from '../../model/kinds/approval/types.js';
import { MAX_ISSUES } from '../../model/limits.js';
import type { Json } from '../../model/types.js';
import { useSlot } from '../../parts/common/look.js';
import { useCardContext } from '../../parts/context.js';
import { ErrorText } from '../../parts/errors.js';
import { AsideButton, DetailBox } from './detail-box.js';
import { Code, Exact, Name, ShareContext, useCodeSlot } from './exact.js';

/** Deeper fields would be slivers on a phone. */
const MAX_LEVELS = 5;
/** About how many elements a value and its name take. */
const ELEMENTS_PER_VALUE = 4;

const countValues = (value: Json): number =>
  isLeaf(value)
    ? 1
    : Object.values(value!).reduce<number>((sum, each) => sum + countValues(each), 1);

export function Leaf({ value }: { value: Json }) {
  return (
    <span {...useCodeSlot()('callValue')} data-literal={flag(!isString(value))} dir="auto">
      <Exact isProse>{showLeaf(value)}</Exact>
    </span>
  );
}

function Fields({ value }: { value: Json }) {
  const slot = useCodeSlot();
  if (isLeaf(value)) return <Leaf value={value} />;
  if (Array.isArray(value)) {
    return (
      <ul>
        {value.map((item, index) => (
          <li key={index}>
            <Fields value={item} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <dl>
      {Object.entries(value as Record<string, Json>).map(([key, each]) => (
        <Fragment key={key}>
          <dt {...slot('callName')}>
            <Exact>{showLeaf(key)}</Exact>
          </dt>{' '}
          <dd>
            <Fields value={each} />
          </dd>{' '}
        </Fragment>
      ))}
    </dl>
  );
}

/** A call's input as named fields, or as JSON if it is too large or deep for them. */
export function Call({ id, call: { name, input, issues } }: { id: string; call: CallDetail }) {
  const { strings } = useCardContext().snapshot;
  const words = strings.approval;
  const slot = useSlot();
  const [isJson, setIsJson] = useState(false);
  const share = useContext(ShareContext) / countValues(input);
  const hasFields = share >= ELEMENTS_PER_VALUE && isShallow(input, MAX_LEVELS);
  const toggle = (
    <AsideButton action="json" aria-pressed={isJson} onClick={() => setIsJson(!isJson)}>
      {words.json}
    </AsideButton>
  );
  return (
    <DetailBox id={id} type="call" title={<Name>{name}</Name>} aside={hasFields && toggle}>
      {hasFields && !isJson ? (
        <div {...slot('call')} id={id}>
          <ShareContext.Provider value={share}>
            <Fields value={input} />
          </ShareContext.Provider>
        </div>
      ) : (
        <Code id={id}>{showJson(input)}</Code>
      )}
      {!isExact(input) && <div {...slot('hint')}>{words.rounded}</div>}
      {issues?.slice(0, MAX_ISSUES).map(({ path, message }, index) => (
        <div key={index} {...slot('error')}>
          <ErrorText strings={strings}>
            {spellHidden(path.length ? `${path.join('.')}: ${message}` : message)}
          </ErrorText>
        </div>
      ))}
    </DetailBox>
  );
}
