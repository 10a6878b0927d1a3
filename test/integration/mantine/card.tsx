import { Button, Checkbox, Radio } from '@mantine/core';
import { ClarificationCard, type ClarificationCardProps, type Components } from 'clarification-ui';
import 'clarification-ui/styles.css';
import './card.css';

const components: Components = {
  Radio,
  Checkbox,
  Button: ({ 'data-variant': variant, ...props }) => (
    <Button
      {...props}
      variant={variant === 'primary' ? 'filled' : 'default'}
      data-disabled={!!props['aria-disabled']}
    />
  ),
};

export const Card = (props: ClarificationCardProps) => (
  <ClarificationCard components={components} {...props} />
);
