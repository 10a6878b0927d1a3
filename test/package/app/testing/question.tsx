import { ClarificationCard, type ClarificationCardProps } from 'clarification-ui';
import 'clarification-ui/styles.css';

export function Question(props: ClarificationCardProps) {
  return <ClarificationCard {...props} native={process.env.NODE_ENV === 'test'} />;
}
