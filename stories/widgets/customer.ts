import { createSearchWidget } from 'clarification-ui';
import { findCustomers } from './server.js';

export const Customer = createSearchWidget({
  async search(query, { signal }) {
    const customers = await findCustomers(query, signal);
    return customers.map(({ id, name, city }) => ({ value: id, label: name, description: city }));
  },
});
