import { useEffect, useRef, useState, type ChangeEvent, type KeyboardEvent } from 'react';
import { isComposing, spaced } from '../hooks/dom.js';
import { checkList, itemOf, readItems, type ListQuestion } from '../model/kinds/list.js';
import { isOneLine } from '../model/kinds/text/index.js';
import { MAX_ITEMS } from '../model/limits.js';
import { useLook, useSlot } from '../parts/common/look.js';
import { useAnswer, useField } from '../parts/context.js';
import { createKind } from '../parts/kind.js';
import { withValue } from '../state/answer.js';
import { listBehaviour } from '../state/kinds/list.js';
import { textBehaviour } from '../state/kinds/text.js';
import { listWording } from '../strings/kinds/list.js';

function Control() {
  const field = useField<ListQuestion>();
  const { id, question, kind, labelledBy, disabled, strings } = field;
  const slot = useSlot();
  const { icons } = useLook();
  const given = useAnswer(field, ({ value }) => value).value as string[] | undefined;
  const rows = given?.length ? given : [''];
  const item = itemOf(question);
  // Decided once, since another element would drop focus.
  const [isLine] = useState(() => isOneLine(item, rows.join('')));

  const ref = useRef<HTMLDivElement>(null);
  const wanted = useRef<number>(undefined);
  useEffect(() => {
    ref.current!.querySelectorAll<HTMLElement>('input, textarea')[wanted.current!]?.focus();
    wanted.current = undefined;
  });

  const set = (next: string[]) => field.update((answer) => withValue(field, answer, next));
  const mayAdd = rows.length < (question.max ?? MAX_ITEMS);
  function splice(index: number, removed: number, ...added: string[]) {
    const next = rows.toSpliced(index, removed, ...added);
    wanted.current = Math.max(0, Math.min(index, next.length - 1));
    set(next);
  }

  /** Enter after an item starts the next. In an empty row it sends, as in any other field. */
  function onKeyDown(event: KeyboardEvent, index: number) {
    const isEnter = event.key === 'Enter' && !event.shiftKey && !isComposing(event.nativeEvent);
    if (!isEnter || !rows[index] || !mayAdd) return;
    event.preventDefault();
    if (!event.repeat) splice(index + 1, 0, '');
  }

  const isFaulty = (row: string) =>
    !!field.error &&
    !!checkList(
      { ...question, min: 0 },
      { value: readItems(question, [row]) },
      kind.getMatcher?.(),
    );
  const main = Math.max(0, rows.findIndex(isFaulty));
  const Field = isLine ? 'input' : 'textarea';
  return (
    <div {...slot('items')} ref={ref} role="group" aria-labelledby={labelledBy}>
      {rows.map((row, index) => (
        <div key={index} {...slot('item')}>
          <span id={`${id}-item-${index}`} hidden>
            {strings.list.item(index + 1)}
          </span>
          <Field
            {...slot(Field)}
            {...textBehaviour.typing!.keyboard(item)}
            id={index === main ? id : undefined}
            aria-labelledby={spaced(labelledBy, `${id}-item-${index}`)}
            aria-describedby={index === main || isFaulty(row) ? field.describedBy : undefined}
            aria-invalid={(!!field.error && (index === main || isFaulty(row))) || undefined}
            autoCapitalize={question.format && 'off'}
            dir={row ? 'auto' : undefined}
            disabled={disabled}
            value={row}
            onKeyDown={(event: KeyboardEvent) => onKeyDown(event, index)}
            onChange={({ target }: ChangeEvent<{ value: string }>) =>
              set(rows.with(index, target.value))
            }
          />
          <button
            {...slot('itemRemove')}
            type="button"
            data-action="remove"
            aria-label={strings.list.remove(index + 1)}
            disabled={disabled}
            // The next item takes this one's place, and a double click would remove it too.
            onClick={({ detail }) => detail < 2 && splice(index, 1)}
          >
            {icons?.close ?? '×'}
          </button>
        </div>
      ))}
      {mayAdd && (
        <button
          {...slot('itemAdd')}
          type="button"
          data-action="add"
          data-variant="quiet"
          aria-describedby={labelledBy}
          disabled={disabled}
          onClick={() => splice(rows.length, 0, '')}
        >
          {strings.list.add}
        </button>
      )}
    </div>
  );
}

export const list = /* @__PURE__ */ createKind(listWording, listBehaviour, { Control });
