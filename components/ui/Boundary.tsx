import { Component, type ReactNode } from 'react';
import { messageOf } from '@/components/state/failure';
import { t } from '@/lib/language/messages';
import { Button } from './Button';
import { Notice } from './Notice';
import { rich } from './rich';
import { Untrusted } from './Untrusted';

/** Keeps a record that cannot be read from taking the header, and Stop, down with it. */
export class Boundary extends Component<{ children: ReactNode }, { failure: string | null }> {
  state = { failure: null };

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  render(): ReactNode {
    if (this.state.failure === null) return this.props.children;
    const retry = (
      <Button small onClick={() => this.setState({ failure: null })}>
        {t('Try again')}
      </Button>
    );
    return (
      <div className="column flex-1 py-3">
        <Notice tone="danger" role="alert" action={retry}>
          {rich('Ambit cannot show its records: {failure}', {
            failure: <Untrusted text={this.state.failure} />,
          })}
        </Notice>
      </div>
    );
  }
}
