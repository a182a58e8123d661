import '../support/constants';
import { expect } from 'chai';
import fc from 'fast-check';
import { tileAt } from '../../../src/grid/tile';
import { type Battlefield, inTheOpen, winsOn } from '../../../src/rules/battlefield';
import { costOf, sizeOf } from '../../../src/rules/body';
import { LARGEST_TEAM, type Need, nextWinner, type Recruit } from '../../../src/rules/defenders';
import { fightersFrom, recruit } from '../../../src/rules/fight';
import { towerPower } from '../../../src/rules/tower';

const FRONT = tileAt(10, 25);
const STOCK = { XUH2O: 9000, XKHO2: 9000, XLHO2: 9000, XGHO2: 9000, XZHO2: 9000 };
const GUNNER = '6 tough XGHO2,16 ranged_attack XKHO2,10 move XZHO2,18 heal XLHO2';
const QUAD = fightersFrom(Array(4).fill(GUNNER));

const towers = (count: number, power = 1) =>
  Array(count).fill({ tile: tileAt(22, 25), body: [], hits: 3000, hitsMax: 3000, cover: 1e6, ammunition: 1000, power });

const atWall = (hostiles = QUAD, isAtRange = false): Battlefield => ({
  tile: FRONT,
  hostiles,
  towers: towers(6),
  isWalled: true,
  isAtRange,
});

/** Recruits defenders one by one, as the spawns do, until the team wins or no more would help. */
function raise(field: Battlefield, means: Partial<Need> = {}) {
  const recruits: Recruit[] = [];
  const team = () => recruits.map(({ parts, boosts }) => recruit(parts, 0, boosts));
  while (!winsOn(field, team())) {
    const next = nextWinner({ field, team: team(), energy: 12_900, compounds: {}, spawns: 3, ...means });
    if (!next) break;
    recruits.push(next);
  }
  return { recruits, wins: winsOn(field, team()) };
}

function jobOf({ parts }: Recruit) {
  if (parts.heal) return 'heal';
  if (parts.attack) return 'attack';
  return 'shoot';
}
const jobsOf = (recruits: Recruit[]) => new Set(recruits.map(jobOf));

describe('rules/defenders', () => {
  it('meets hostiles at the wall with melee, and those that keep their distance with shots', () => {
    const [close, far] = [false, true].map(isAtRange => raise(atWall(QUAD, isAtRange), { compounds: STOCK }));

    expect([close.wins, far.wins]).to.eql([true, true]);
    expect(jobsOf(close.recruits)).to.eql(new Set(['attack']));
    expect(jobsOf(far.recruits)).to.eql(new Set(['shoot']));
  });

  it('boosts only the weapon of a defender that stays on the ramparts', () => {
    for (const { boosts } of raise(atWall(), { compounds: STOCK }).recruits) expect(boosts).to.eql({ attack: 'XUH2O' });
  });

  it('beats a boosted quad far from the towers, and never without boosts', () => {
    const field = inTheOpen(tileAt(1, 25), QUAD, towers(6));

    const boosted = raise(field, { compounds: STOCK });

    expect(boosted.wins).to.equal(true);
    expect(boosted.recruits.every(({ boosts }) => boosts?.tough)).to.equal(true);
    expect(raise(field).recruits).to.eql([]);
  });

  it('takes a healer along where no tower can heal', () => {
    const team = [1, 2].map(() => recruit({ attack: 25, move: 25 }, 0));
    const field = inTheOpen(FRONT, fightersFrom(Array(2).fill('15 ranged_attack,25 move,10 heal')), []);

    expect(nextWinner({ field, team, energy: 12_900, compounds: {}, spawns: 1 })?.parts).to.have.property('heal');
  });

  it('answers a cheap hostile with a cheap defender, and no boosts', () => {
    const { recruits, wins } = raise(inTheOpen(FRONT, fightersFrom(['1 ranged_attack,1 move']), []), {
      compounds: STOCK,
      spawns: 1,
    });

    expect(wins).to.equal(true);
    expect(recruits).to.have.length(1);
    expect(recruits[0].boosts).to.equal(undefined);
    expect(costOf(recruits[0].parts)).to.be.at.most(800);
  });

  it('does not chase a kiter with melee that would be shot down on the way', () => {
    const field = inTheOpen(FRONT, fightersFrom(['10 ranged_attack,10 move']), []);

    expect(winsOn(field, [recruit({ attack: 8, move: 8 }, 0)])).to.equal(false);
    expect(winsOn({ ...field, towers: towers(1) }, [recruit({ attack: 8, move: 8 }, 0)])).to.equal(true);
  });

  it("counts an operator's power on the towers", () => {
    const field = atWall(fightersFrom(Array(3).fill('10 move,18 heal XLHO2')));
    const disrupted = towerPower([
      { effect: PWR_DISRUPT_TOWER, power: PWR_DISRUPT_TOWER, level: 5, ticksRemaining: 5 },
    ]);

    expect(disrupted).to.equal(0.5);
    expect(winsOn({ ...field, towers: towers(6, 1.5) }, [])).to.equal(true);
    expect(winsOn({ ...field, towers: towers(6, disrupted) }, [])).to.equal(false);
  });

  it('finishes every team that it begins, with bodies that the colony can pay for', () => {
    const size = fc.integer({ min: 1, max: 16 });
    const hostile = fc
      .tuple(fc.constantFrom('attack', 'ranged_attack', 'work'), size, size)
      .map(([weapon, count, heal]) => `${count} ${weapon},${count} move,${heal} heal`);
    const energy = fc.constantFrom(800, 1800, 5600);

    fc.assert(
      fc.property(fc.array(hostile, { minLength: 1, maxLength: 3 }), energy, fc.boolean(), (bodies, most, isWalled) => {
        const field = {
          ...inTheOpen(FRONT, fightersFrom(bodies), []),
          ...(isWalled && { isWalled, isAtRange: false }),
        };
        const { recruits, wins } = raise(field, { energy: most });

        expect(wins || recruits.length === 0).to.equal(true);
        expect(recruits.length).to.be.at.most(LARGEST_TEAM);
        for (const { parts } of recruits) expect([costOf(parts) <= most, sizeOf(parts) <= 50]).to.eql([true, true]);
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});
