import { useMemo, useState, type KeyboardEvent } from 'react';
import { flag } from '../hooks/dom.js';
import { spellHidden } from '../model/hidden.js';
import { ranksAll, type RankedQuestion } from '../model/kinds/ranked.js';
import { Hidden, Paragraph, useLook, useSlot } from '../parts/common/look.js';
import { useAnswer, useField } from '../parts/context.js';
import { createKind } from '../parts/kind.js';
import { ChoiceText } from '../parts/option.js';
import { NativeOptions } from '../parts/options.js';
import { useAnnouncer } from '../parts/root/announcer.js';
import { withValue } from '../state/answer.js';
import type { Choice } from '../state/behaviour.js';
import { rankedBehaviour } from '../state/kinds/ranked.js';
import { rankedWording } from '../strings/kinds/ranked.js';

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** The chosen options in order. Unless it `isAlone`, a list of ticks above it tells all about them. */
function Ranking({ isAlone }: { isAlone: boolean }) {
  const field = useField();
  const { id, question, kind, choices, strings } = field;
  const slot = useSlot();
  const announcer = useAnnouncer();
  const [lastMove, setLastMove] = useState('');
  const byValue = useMemo(
    () => new Map(choices.map((choice) => [choice.value, choice])),
    [choices],
  );
  const order = kind.keep(question, useAnswer(field, ({ value }) => value).value) as string[];

  function move(from: number, step: number) {
    const to = from + step;
    if (to < 0 || to >= order.length) return;
    const moved = [...order];
    [moved[from], moved[to]] = [order[to]!, order[from]!];
    field.update((answer) => withValue(field, answer, moved));
    const option = spellHidden(byValue.get(order[from])!.label);
    (announcer?.announce ?? setLastMove)(
      strings.moved({ option, place: to + 1, total: order.length }),
    );
  }

  if (!order.length) return null;
  const unavailable = isAlone ? choices.filter((choice) => choice.unavailable) : [];
  return (
    <>
      <ol
        {...slot('ranking')}
        id={isAlone ? id : undefined}
        aria-labelledby={field.labelledBy}
        aria-describedby={isAlone ? field.describedBy : undefined}
      >
        {order.map((value, place) => (
          <li key={value} {...slot('rank')}>
            <span {...slot('rankPlace')}>{place + 1}</span>{' '}
            <RankText choice={byValue.get(value)!} isWhole={isAlone} />
            {[-1, 1].map((step) => (
              <MoveButton
                key={step}
                choice={byValue.get(value)!}
                isUp={step < 0}
                isAtEnd={order[place + step] === undefined}
                onMove={(wanted = step) => move(place, wanted)}
              />
            ))}
          </li>
        ))}
      </ol>
      {unavailable.map((choice) => (
        <div key={String(choice.value)} {...slot('rank')} data-unavailable={flag(true)}>
          <RankText choice={choice} isWhole />
        </div>
      ))}
      {!announcer && <Hidden role="status">{lastMove}</Hidden>}
    </>
  );
}

function RankText({ choice, isWhole }: { choice: Choice; isWhole: boolean }) {
  const description = isWhole
    ? [choice.group, choice.description].filter(Boolean).join(' · ')
    : undefined;
  return (
    <ChoiceText choice={{ ...choice, description }}>
      {isWhole && choice.preview && <Paragraph>{choice.preview}</Paragraph>}
    </ChoiceText>
  );
}

interface MoveButtonProps {
  choice: Choice;
  isUp: boolean;
  isAtEnd: boolean;
  onMove: (step?: number) => void;
}

function MoveButton({ choice, isUp, isAtEnd, onMove }: MoveButtonProps) {
  const { strings, disabled } = useField();
  const { icons } = useLook();

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    onMove(step);
  }

  return (
    <button
      {...useSlot()('rankMove')}
      type="button"
      data-action={isUp ? 'moveUp' : 'moveDown'}
      aria-label={(isUp ? strings.moveUp : strings.moveDown)(spellHidden(choice.label))}
      // It stays focusable, since the press that brought the option to the end was made here.
      aria-disabled={isAtEnd || undefined}
      disabled={disabled}
      onClick={() => onMove()}
      onKeyDown={onKeyDown}
    >
      {isUp ? (icons?.up ?? '↑') : (icons?.down ?? '↓')}
    </button>
  );
}

function Control() {
  const hasPicking = !ranksAll(useField<RankedQuestion>().question);
  return (
    <>
      {hasPicking && <NativeOptions />}
      <Ranking isAlone={!hasPicking} />
    </>
  );
}

export const ranked = /* @__PURE__ */ createKind(rankedWording, rankedBehaviour, { Control });
