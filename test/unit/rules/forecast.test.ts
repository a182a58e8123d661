import { expect } from 'chai';
import '../support/constants';
import { tileAt } from '../../../src/grid/tile';
import { packBody, unpackBody } from '../../../src/rules/body';
import { type Fighter, fighterFrom, recruit } from '../../../src/rules/fight';
import { ticksToKill, wins } from '../../../src/rules/forecast';
import { beats, guardAgainstCore, guardsAgainst, priceOfGuards } from '../../../src/rules/guard';
import { stackedDamage } from '../../../src/rules/nuke';

const creep = (body: string, x = 10) => fighterFrom(unpackBody(body), tileAt(x, 10));
const towers = (count: number, x = 10): Fighter[] =>
  Array.from({ length: count }, () => ({
    tile: tileAt(x, 11),
    hits: 3000,
    hitsMax: 3000,
    body: [],
    cover: 0,
    ammunition: 1000,
  }));

const MEDIC = '12 tough XGHO2,28 heal XLHO2,10 move XZHO2';

describe('rules/forecast', () => {
  it('counts the ticks to a kill, with tower falloff', () => {
    const target = creep('12 move');
    expect([10, 40].map(x => ticksToKill(target, [towers(1, x), [target]]))).to.eql([2, 8]);
    expect(target.hits, 'the real one').to.equal(1200);
  });

  it('finds no kill where boosted armour is healed as fast as it is shot', () => {
    const medic = creep(MEDIC);
    expect(ticksToKill(medic, [towers(6), [medic]])).to.equal(Infinity);
    expect(
      ticksToKill(medic, [[...towers(6), { ...recruit({ attack: 30 }, medic.tile + 1), cover: 1e6 }], [medic]]),
    ).to.be.below(6);
  });

  it('finds a kill that needs the healers to be caught out once', () => {
    const target = creep(MEDIC);
    const medics = [creep(MEDIC, 11)];
    const sides = [
      [...towers(6), { ...recruit({ attack: 10 }, target.tile - 1), cover: 1e6 }],
      [target, ...medics],
    ] as const;
    expect(ticksToKill(target, sides)).to.equal(Infinity);
    expect(ticksToKill(target, sides, () => 1)).to.be.below(6);
  });

  it('lets a healer that is a few steps off come to the rescue', () => {
    const target = creep('40 move');
    const medic = creep(MEDIC, 14);
    expect(ticksToKill(target, [towers(1), [target, medic]])).to.equal(Infinity);
    expect(ticksToKill(target, [towers(1), [target]])).to.equal(7);
  });

  it('runs the towers dry', () => {
    const target = creep('40 move');
    expect(ticksToKill(target, [[{ ...towers(1)[0], ammunition: 30 }], [target]])).to.equal(Infinity);
  });

  it('wins from a rampart what it loses in the open', () => {
    const brute = creep('20 attack,20 move');
    const outcomes = [0, 1e6].map(cover =>
      wins([[{ ...recruit({ attack: 10, move: 5 }, brute.tile + 1), cover }], [brute]], 0.5),
    );
    expect(outcomes).to.eql([false, true]);
  });

  it('expects a hostile with ATTACK and a little HEAL to strike', () => {
    const gunners = [0, 1].map(() => creep('6 ranged_attack,8 move,2 heal', 11));
    const brutes = [0, 1, 2].map(() => creep('12 attack,12 move,2 heal'));
    expect(wins([gunners, brutes], 0.5)).to.equal(false);
  });
});

describe('rules/guard', () => {
  const invader = creep('2 tough,4 move,1 ranged_attack,1 work,1 attack,1 move');

  const gunner = creep('10 ranged_attack,10 move');

  it('finds a guard that wins, and is little larger than the smallest that does', () => {
    const { parts: { attack = 0 } = {}, count } = guardsAgainst([invader], 800) ?? {};
    const sized = (size: number) => beats([recruit({ move: size, attack: size }, 0)], [invader]);
    expect([count, sized(attack - 2), sized(attack)]).to.eql([1, false, true]);
  });

  it('shoots at those who keep their distance', () => {
    const kiter = creep('2 tough,4 move,3 ranged_attack,1 move');
    expect(guardsAgainst([kiter], 2300)?.parts).to.have.property('ranged_attack');
  });

  it('sends several guards where one cannot win, and fewer beside those that are there', () => {
    const { parts = {}, count = 0 } = guardsAgainst([gunner], 1300) ?? {};
    const one = recruit(parts, 0);

    expect(count).to.be.above(1);
    expect(beats(new Array<typeof one>(count).fill(one), [gunner])).to.equal(true);
    expect(guardsAgainst([gunner], 1300, {}, [one])?.count).to.equal(count - 1);
  });

  it('boosts guards only where that is cheaper, or the only way to win', () => {
    const stock = { KO: 3000, XKHO2: 3000, XLHO2: 3000 };
    const [plain, boosted] = [{}, stock].map(compounds => guardsAgainst([gunner, gunner], 2300, compounds)!);
    const strong = creep('20 ranged_attack XKHO2,20 move,5 heal XLHO2');

    expect(guardsAgainst([invader], 2300, stock)?.boosts).to.equal(undefined);
    expect(priceOfGuards(boosted)).to.be.at.most(priceOfGuards(plain));
    expect(guardsAgainst([strong], 2300)).to.equal(undefined);
    expect(guardsAgainst([strong], 2300, stock)?.boosts).to.include({ ranged_attack: 'XKHO2' });
  });

  it('finds none that the energy does not pay for', () => {
    expect(guardsAgainst([creep('25 attack,25 move')], 300)).to.equal(undefined);
  });

  it('sends against a core what the energy pays for, up to what is needed', () => {
    expect([300, 12_900].map(energy => guardAgainstCore(energy).attack)).to.eql([2, 7]);
  });

  it("remembers a raider's body whole", () => {
    expect(packBody(creep(MEDIC).body)).to.equal(MEDIC);
  });
});

describe('rules/nuke', () => {
  it('stacks the damage of every landing that reaches a tile', () => {
    const landings = [tileAt(10, 10), tileAt(12, 10)];
    expect([10, 11, 14, 15].map(x => stackedDamage(landings, tileAt(x, 10)))).to.eql([15e6, 10e6, 5e6, 0]);
  });
});
