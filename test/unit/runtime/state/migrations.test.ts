import { expect } from 'chai';
import { migrate, MIGRATIONS } from '../../../../src/runtime/state/migrations';
import { useGame } from '../../support/game';
import { MEMORY_FORMAT_1 as FORMAT_1 } from '../../support/saved-memory';

describe('runtime/state/migrations', () => {
  useGame();

  it('keeps all of format 1, and takes the account for one that inherited nothing', () => {
    const { version, creeps, settings, ...rest } = FORMAT_1;
    const migrated = migrate(FORMAT_1, MIGRATIONS.slice(0, 1));

    expect([version, migrated.version]).to.eql([1, 2]);
    expect(migrated).to.deep.include({ ...rest, takeover: { time: 0 }, life: { rooms: ['W7N3'] } });
    expect(migrated.settings).to.eql({ ...(settings as object), avoided: ['W7N4', 'junk'] });
    for (const [name, creep] of Object.entries(creeps as Record<string, object>))
      expect(migrated.creeps).to.have.deep.property(name, { ...creep, mails: true });
  });

  it('opens format 1 with any section missing or null', () => {
    for (const name of Object.keys(FORMAT_1).filter(key => key !== 'version'))
      for (const damaged of [undefined, null, { entry: null }])
        expect(migrate({ ...FORMAT_1, [name]: damaged }, MIGRATIONS).version).to.equal(4);
  });

  it('brings every creep and every section of a colony at work to the latest format', () => {
    const migrated = migrate(FORMAT_1, MIGRATIONS);
    expect(migrated).to.include.keys(
      Object.keys(FORMAT_1).filter(name => !['raids', 'prospecting', 'shunned'].includes(name)),
    );
    expect(migrated).to.include.keys('bankTrips', 'depositTrips', 'backOffs');
    expect(migrated.creeps).to.have.all.keys(Object.keys(FORMAT_1.creeps as object));
    expect(FORMAT_1.version).to.equal(1);
  });

  const CREEPS: [old: object, now: object][] = [
    [
      { role: 'miner', post: 'W1N1 510' },
      { role: 'miner', mission: 'mining W1N1 510' },
    ],
    [{ role: 'miner' }, { role: 'miner' }],
    [
      { role: 'reserver', post: 'W2N1' },
      { role: 'reserver', mission: 'reserving W2N1' },
    ],
    [{ role: 'hauler', post: 'W1N1 510', task: 'load', waited: 4 }, { role: 'hauler' }],
    [
      { role: 'upgrader', boosts: { work: 'GH' } },
      { role: 'upgrader', boosts: { work: 'GH' } },
    ],
    [{ role: 'steward' }, { role: 'hubManager' }],
    [{ role: 'porter' }, { role: 'labTech' }],
    [{ role: 'mason' }, { role: 'wallRepairer' }],
    [{ role: 'digger' }, { role: 'mineralMiner' }],
    [{ role: 'settler' }, { role: 'pioneer' }],
    [{ role: 'auxiliary' }, { role: 'fighter', mission: 'idle W1N1' }],
    [
      { role: 'auxiliary', post: 'claim W3N1' },
      { role: 'claimer', mission: 'claiming W3N1' },
    ],
    [
      { role: 'auxiliary', post: 'watch W3N1' },
      { role: 'lookout', mission: 'watching W3N1' },
    ],
    [
      { role: 'auxiliary', post: 'loot W3N1' },
      { role: 'looter', mission: 'looting W3N1' },
    ],
    [
      { role: 'auxiliary', post: 'unclaim W3N1' },
      { role: 'claimer', mission: 'downgrading W3N1' },
    ],
    [
      { role: 'auxiliary', post: 'W0N1', task: 'break' },
      { role: 'bankAttacker', mission: 'bank W0N1' },
    ],
    [
      { role: 'auxiliary', post: 'W0N1', task: 'mend' },
      { role: 'bankHealer', mission: 'bank W0N1' },
    ],
    [
      { role: 'auxiliary', post: 'W0N1', task: 'bear' },
      { role: 'bankHauler', mission: 'bank W0N1' },
    ],
    [
      { role: 'auxiliary', post: 'W0N1', task: 'dig' },
      { role: 'depositMiner', mission: 'deposit W0N1' },
    ],
    [
      { role: 'auxiliary', post: 'W0N1', task: 'unload' },
      { role: 'depositMiner', mission: 'deposit W0N1' },
    ],
    [
      { role: 'auxiliary', post: 'W3N1 9x', task: '0' },
      { role: 'fighter', mission: 'squad W3N1 9x', slot: 0 },
    ],
    [
      { role: 'auxiliary', post: 'W3N1 9x', task: '3' },
      { role: 'fighter', mission: 'squad W3N1 9x', slot: 3 },
    ],
  ];
  for (const [old, now] of CREEPS)
    it(`migrates the creep ${JSON.stringify(old)}`, () => {
      const { creeps } = migrate({ version: 1, creeps: { Ann: { home: 'W1N1', ...old } } }, MIGRATIONS);
      expect(creeps).to.eql({ Ann: { home: 'W1N1', mails: true, ...now } });
    });

  for (const [name, old, now] of [
    ['plans', 'depot', 'upgradeContainer'],
    ['intel', 'band', 'hostileBodies'],
    ['intel', 'wardedUntil', 'keepersKilledUntil'],
    ['bases', 'band', 'hostileBodies'],
    ['warnings', 'band', 'hostileBodies'],
    ['claims', 'wayAt', 'pathAt'],
  ])
    it(`renames ${old} to ${now} in ${name} at any depth, and nowhere else`, () => {
      const table = (field: string) => ({ W1N1: { [field]: [1], other: null, inner: { [field]: 2 } } });
      const migrated = migrate({ version: 1, [name]: table(old), unrelated: table(old) }, MIGRATIONS.slice(0, 2));
      expect(migrated).to.deep.include({ [name]: table(now), unrelated: table(old) });
    });

  it('renames the sections of the banks and the deposits', () => {
    const migrated = migrate({ version: 2, raids: { W0N1: 1 }, prospecting: { W0N2: 2 } }, MIGRATIONS.slice(0, 2));
    expect(migrated).to.eql({ version: 3, bankTrips: { W0N1: 1 }, depositTrips: { W0N2: 2 } });
  });

  it("keeps format 3's orders to nuke and to abandon, and holds only the rooms that we reserve", () => {
    const intel = {
      mined: { heldUntil: 9 },
      reserved: { heldUntil: 9, reservedUntil: 8 },
      neighbours: { heldUntil: 9, reservedUntil: 8, reserver: 'Eve' },
    };
    expect(
      migrate({ version: 3, nukeOrders: { W1N1: 7 }, abandoning: { W2N1: 6 }, intel }, MIGRATIONS),
    ).to.deep.include({
      nukeOrders: { W1N1: { due: 7 } },
      abandoning: { W2N1: { notBefore: 6 } },
      intel: { mined: {}, reserved: intel.reserved, neighbours: { reservedUntil: 8, reserver: 'Eve' } },
    });
  });
});
