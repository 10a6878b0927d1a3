// A design system that emits declarations must be able to name the type of all that it passes on.
import type {
  Clarification,
  ClarificationCardProps,
  ClarificationThread,
  Components,
} from 'clarification-ui';
import * as kinds from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';

export const everyPart = { ...Clarify };
export const everyKind = { ...kinds };
export const { Option, Options, Other, Question, Control, Send } = Clarify;

export const useCard = () => Clarify.useCard();
export const useQuestion = () => Clarify.useQuestion();
export const useFieldProps = () => Clarify.useQuestion().getFieldProps();

export const footerOf = ({ Footer }: Components) => Footer;
export const lookOf = ({ classNames, icons }: ClarificationCardProps) => ({ classNames, icons });

export const spreadsOf = (card: Clarification) => ({
  form: { ...card.getFormProps() },
  field: { ...card.getFieldProps('q') },
  option: { ...card.getOptionProps('q', 'a') },
  other: { ...card.getOtherProps('q') },
  error: { ...card.getErrorProps('q') },
  control: { ...card.getControlProps('q') },
  choice: { ...card.getChoiceProps('allow') },
  details: { ...card.getDetailsProps() },
  decision: { ...card.getDecisionProps() },
  showRest: { ...card.getShowRestProps() },
});
export const propsOf = (card: Clarification) => ({
  form: card.getFormProps(),
  option: card.getOptionProps('q', 'a'),
  control: card.getControlProps('q'),
  choice: card.getChoiceProps('allow'),
  details: card.getDetailsProps(),
  choices: card.getChoices('q'),
});
export const copyOf = (card: Clarification) => ({ ...card });
export const threadSpreadsOf = (thread: ClarificationThread) => ({
  card: { ...thread.getCardProps(thread.entries[0]!) },
  composer: { ...thread.getComposerProps() },
});
export const useSpreads = () => ({
  card: { ...Clarify.useCard() },
  question: { ...Clarify.useQuestion() },
  field: { ...Clarify.useQuestion().getFieldProps() },
  control: { ...Clarify.useQuestion().controlProps },
});
