import { useContext, type ReactNode } from 'react';
import { wordHint } from '../../kinds/hints.js';
import type { Question } from '../../format/types.js';
import type { Clarification } from '../../hooks/clarification-types.js';
import { ClarificationChips } from '../controls/chips.js';
import { ClarificationDropdown } from '../controls/dropdown.js';
import { ClarificationInput } from '../controls/input.js';
import { LabelledTextArea } from '../controls/text-area.js';
import { spaced } from '../common/dom.js';
import { ErrorMessage } from '../common/error-message.js';
import { Prose } from '../common/prose.js';
import { SettingsContext } from '../common/settings.js';
import { LinkPreview } from './link-preview.js';
import { Title } from './title.js';

const MAX_CHIPS = 4;

const CONTROLS = {
  Chips: ClarificationChips,
  Dropdown: ClarificationDropdown,
  Input: ClarificationInput,
};

export function controlFor(question: Question): keyof typeof CONTROLS {
  switch (question.type) {
    case 'single_select':
    case 'multi_select':
      return question.options.length > MAX_CHIPS ? 'Dropdown' : 'Chips';
    case 'yes_no':
    case 'confirmation':
      return 'Chips';
    case 'text':
    case 'number':
    case 'date':
    case 'date_range':
    case 'date_time':
      return 'Input';
  }
}

interface QuestionSectionProps {
  card: Clarification;
  question: Question;
  titleId: string;
  /** The request's context, when this is its only question. */
  context?: string;
  /** Says that the question is optional, where leaving it empty skips it. */
  isInForm?: boolean;
  /** The person has just asked for the note's field. */
  focusesNote: boolean;
  onCommit?: () => void;
  children?: ReactNode;
}

export function QuestionSection(props: QuestionSectionProps) {
  const { card, question, titleId, context, isInForm } = props;
  const { strings } = card;
  const control = card.getControlProps(question.id);
  const { id, error } = control;
  const name = controlFor(question);
  const Control = useContext(SettingsContext).components?.[name] ?? CONTROLS[name];

  const hint = spaced(isInForm && question.allowSkip && strings.optional, wordHint(question, card));
  const url = question.type === 'confirmation' && question.url;
  const aboutId = (context || question.description || hint) && `${id}-about`;
  const describedBy = spaced(aboutId, url && `${id}-link`, error && `${id}-error`);
  // Until a question's options arrive it looks like free text, and a text field would flicker.
  const isUndecided = card.status === 'streaming' && name === 'Input';

  return (
    <div className="clarify-question" data-type={question.type}>
      <div className="clarify-prompt">
        {isInForm && question.header && (
          <div className="clarify-meta">
            <bdi>{question.header}</bdi>
          </div>
        )}
        <Title id={titleId}>{question.question}</Title>
        {aboutId && (
          <div id={aboutId} className="clarify-prompt">
            {context && <Prose className="clarify-description">{context}</Prose>}{' '}
            {question.description && (
              <Prose className="clarify-description">{question.description}</Prose>
            )}{' '}
            {hint && (
              <div className="clarify-description" suppressHydrationWarning>
                {hint}
              </div>
            )}
          </div>
        )}
      </div>
      {url && <LinkPreview id={`${id}-link`} url={url} strings={strings} />}
      {isUndecided ? (
        <div className="clarify-placeholder" />
      ) : (
        <Control
          {...control}
          onCommit={props.onCommit}
          aria-labelledby={titleId}
          aria-describedby={describedBy}
        />
      )}
      {error && (
        <ErrorMessage {...card.getErrorProps(question.id)} strings={strings}>
          {error}
        </ErrorMessage>
      )}
      {control.value?.note !== undefined && (
        <LabelledTextArea
          {...card.getFieldProps(question.id, 'note')}
          takesFocus={props.focusesNote}
        />
      )}
      {props.children}
    </div>
  );
}
