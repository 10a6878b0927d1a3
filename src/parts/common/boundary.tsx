import { Component, type ReactNode } from 'react';

interface BoundaryProps {
  fallback?: ReactNode;
  onError?: () => void;
  children: ReactNode;
}

/** Keeps a render error inside one card, where it would otherwise blank the whole chat. */
export class Boundary extends Component<BoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override componentDidCatch() {
    this.props.onError?.();
  }

  override render() {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
