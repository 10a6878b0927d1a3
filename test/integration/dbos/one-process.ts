// Starts or recovers the workflow of one order, and prints its result.
import { DBOS } from '@dbos-inc/dbos-sdk';
import { refund, server } from './refund.js';

const [order, task] = process.argv.slice(2);
const workflowID = `refund-${order}`;
if (task === 'start') await DBOS.startWorkflow(refund, { workflowID })(order!, 4200);
console.log(`allowed: ${await DBOS.retrieveWorkflow<boolean>(workflowID).getResult()}`);
await server.close();
process.exit();
