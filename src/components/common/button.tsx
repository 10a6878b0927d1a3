import { useContext, type ButtonHTMLAttributes, type MouseEvent } from 'react';
import { SettingsContext } from './settings.js';

/**
 * The second click of a double click lands on whatever took the button's place: "Send" after
 * "Next", or a button of the next card.
 */
export function onSingleClick(action?: () => void) {
  return (event: MouseEvent) => {
    if (event.detail > 1) event.preventDefault();
    else action?.();
  };
}

interface ActionButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Without one, this is the form's submit button. */
  action?: () => void;
}

export function ActionButton({ action, ...props }: ActionButtonProps) {
  const Custom = useContext(SettingsContext).components?.Button;
  const Button = Custom ?? 'button';
  return (
    <Button
      type={action ? 'button' : 'submit'}
      className={Custom ? undefined : 'clarify-button'}
      data-variant={action ? 'quiet' : 'primary'}
      onClick={onSingleClick(action)}
      {...props}
    />
  );
}
