import { Component, type ReactNode } from 'react';

interface BoundaryProps {
  fallback: ReactNode;
  /** A new value gives the children another try. */
  resetKey?: unknown;
  children: ReactNode;
}

type BoundaryState = { hasFailed: boolean; resetKey?: unknown };

/** Keeps a render error inside one card, where it would otherwise blank the whole chat. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ resetKey }: BoundaryProps, state: BoundaryState) {
    return resetKey === state.resetKey ? null : { hasFailed: false, resetKey };
  }

  override render() {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
