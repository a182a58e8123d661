import { expect } from 'chai';
import sinon from 'sinon';
import { openAccount } from '../../sim/api/account';
import { HttpError } from '../../sim/api/answer';
import { Pace } from '../../sim/pull/pace';
import { pull } from '../../sim/pull/pull';
import { failureOf, SECRET } from './support/failure';
import { type MockServer, startMockServer } from './support/mock-server';

describe('a pull from a mock of the shard', () => {
  let server: MockServer;
  beforeEach(async () => (server = await startMockServer()));
  afterEach(() => server.stop());

  it('takes the shard with most rooms, or the one that is named', async () => {
    expect(await openAccount(server.entry)).to.include({ shard: 'shard3' });
    expect(await failureOf(openAccount(server.entry, { shard: 'shard9' }))).to.include('one of: shard0, shard3');
    const empty = await openAccount(server.entry, { shard: 'shard0' });
    expect(await failureOf(pull(empty, () => undefined))).to.include('shard0 has no room');
  });

  it('says how long an hourly limit lasts', async () => {
    server.faults['POST /api/game/map-stats'] = response =>
      response.writeHead(429, { 'Retry-After': '1500' }).end(`Rate limit exceeded, see ?token=${SECRET}`);
    const message = await failureOf(pull(await openAccount(server.entry), () => undefined));
    expect(message).to.include('limiting requests for /api/game/map-stats (HTTP 429). Try again in 25 min');
  });
});

describe('the pace of a pull', () => {
  let clock: sinon.SinonFakeTimers;
  beforeEach(() => (clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'Date'] })));
  afterEach(() => clock.restore());

  async function timesOf(hasRateLimits: boolean, requests: number, request = () => undefined) {
    const pace = new Pace({ hasRateLimits }, () => undefined);
    const times: number[] = [];
    const run = async () => {
      for (let count = 0; count < requests; count++) await pace.of(async () => (times.push(Date.now()), request()));
    };
    await Promise.all([run(), clock.runAllAsync()]);
    return times;
  }

  it('stays under 120 requests in any minute, but only on a server that has limits', async () => {
    expect((await timesOf(false, 300)).at(-1)).to.equal(0);
    const times = await timesOf(true, 300);
    expect(Math.min(...times.slice(119).map((time, index) => time - times[index]))).to.be.at.least(60_000);
  });

  it('waits for a limit that soon ends, and not for ever', async () => {
    const limited = sinon.stub().throws(new HttpError('limited', 429, 20));
    expect(await failureOf(timesOf(true, 1, limited))).to.equal('limited');
    limited.resetHistory();
    limited.onSecondCall().returns(undefined);
    const [first, second] = await timesOf(true, 1, limited);
    expect(second - first).to.equal(20_000);
  });
});
