// A design system that emits declarations must be able to name the type of all that it passes on.
import type { ClarificationCardProps, Components } from 'clarification-ui';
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
