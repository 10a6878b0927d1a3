import { approve } from 'clarification-ui/agent';
import { server } from '../../../clarify';

export async function POST() {
  const responder = await server.conversation('order-1', { audience: { groups: ['finance'] } });
  return Response.json(await approve(responder, { title: 'Refund?' }));
}
