import type { ComponentProps, ReactNode } from 'react';

const LOOKS = {
  primary: 'border-accent bg-accent text-on-solid hover:brightness-110',
  grave: 'border-grave bg-grave text-on-solid hover:brightness-110',
  plain: 'bg-surface shadow-xs hover:bg-sunken',
  quiet: 'border-[transparent] text-muted hover:bg-sunken hover:text-ink',
};

export interface ButtonProps extends ComponentProps<'button'> {
  look?: keyof typeof LOOKS;
  small?: boolean;
}

/** A disabled button keeps the focus, so that a pause does not throw a keyboard user out of their place. */
export function Button({
  look = 'plain',
  small,
  disabled,
  onClick,
  className = '',
  ...rest
}: ButtonProps): ReactNode {
  const size = small ? 'h-6.5 px-2 text-xs' : 'h-8 px-3';
  return (
    <button
      type="button"
      aria-disabled={disabled}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      className={`inline-flex shrink-0 cursor-pointer items-center justify-center gap-1.5 rounded-md border font-medium whitespace-nowrap aria-disabled:cursor-default aria-disabled:opacity-60 ${size} ${LOOKS[look]} ${className}`}
      {...rest}
    />
  );
}
