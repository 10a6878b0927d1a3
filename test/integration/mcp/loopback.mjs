// The conformance tool listens on every interface and has no option for it, so this is preloaded.
import { Server } from 'node:net';

Server.prototype.listen = function (port, ...rest) {
  const callback = rest.find((arg) => typeof arg === 'function');
  if (callback) this.once('listening', callback);
  // Given a host, listen() binds only after a lookup, and the tool reads its port straight away.
  this._listen2('127.0.0.1', port, 4);
  console.error(`Bound to ${this.address().address}`);
  return this;
};
