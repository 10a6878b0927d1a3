import { createContext, useContext, useMemo, useSyncExternalStore } from 'react';
import { createField, type Field } from '../hooks/field.js';
import { subscribeToNothing } from '../hooks/react-utils.js';
import type { Session } from '../hooks/use-session.js';
import type { Resolved } from '../hooks/use-thread.js';
import type { Question } from '../model/types.js';
import type { DraftAnswer } from '../state/answer.js';
import type { Choice } from '../state/behaviour.js';
import type { Snapshot } from '../state/snapshot.js';
import type { Kind } from './kind.js';

export interface CardContextValue extends Resolved {
  session: Session;
  snapshot: Snapshot;
  baseId: string;
  kindOf: (question: Question) => Kind;
  /** What `Fallback` stands in for: an invalid request, a missing kind or a render error. */
  isBroken: boolean;
  onRenderError: () => void;
  /** A pick answers the question on show. */
  isOneTap: boolean;
  /** Digits and Enter answer the question on show. */
  hasShortcuts: boolean;
  /** As the host gave it. */
  shortcuts?: boolean;
}

export interface QuestionField extends Field {
  kind: Kind;
  choices: Choice[];
  /** The ids of the parts that describe the field. An empty one is not mounted. */
  ids?: Partial<Record<'title' | 'warning' | 'description' | 'details' | 'otherOption', string>>;
}

export const CardContext = /* @__PURE__ */ createContext<CardContextValue | undefined>(undefined);
export const FieldContext = /* @__PURE__ */ createContext<QuestionField | undefined>(undefined);

export function within<Value>(value: Value | undefined, parent: string): Value {
  if (value) return value;
  throw new Error(`Put this inside <Clarify.${parent}>.`);
}

export const useCardContext = () => within(useContext(CardContext), 'Root');
/** A kind's own markup knows what its question is. */
export const useField = <Asked extends Question = Question>() =>
  within(useContext(FieldContext), 'Question') as QuestionField & { question: Asked };

export const useChoices = ({
  question,
  kind,
  strings,
}: Pick<Field, 'question' | 'kind' | 'strings'>) =>
  useMemo(() => kind.choices?.(question, strings) ?? [], [question, kind, strings]);

/** The question around a part, or else the one on show. */
export function useNearestField(): Field | undefined {
  const { session, snapshot, baseId } = useCardContext();
  return (
    useContext(FieldContext) ??
    (snapshot.question && createField(session, snapshot, baseId, snapshot.question))
  );
}

/** The field's answer. The caller renders again only when what it selects has changed. */
export function useAnswer(
  field: Field | undefined,
  select: (answer: DraftAnswer) => unknown,
): DraftAnswer {
  const read = () => field && JSON.stringify(select(field.getAnswer()));
  useSyncExternalStore(field?.subscribe ?? subscribeToNothing, read, read);
  return field?.getAnswer() ?? {};
}

/** The id of the title that names the form. */
export const titleIdOf = ({ baseId }: CardContextValue) => `${baseId}-title`;

export function titleOf({ question, path, request, status, strings, isReview }: Snapshot): string {
  if (isReview) return strings.review;
  const fallback = status === 'streaming' ? strings.loading : strings.arrival;
  return (question ?? path[0])?.question ?? (request.context || fallback);
}

/** How many requests a dock has behind the one on show. */
export const WaitingContext = /* @__PURE__ */ createContext(0);
