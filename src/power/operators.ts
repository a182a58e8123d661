// Spends the account's power levels, and gives an operator to each factory with a level and to each power spawn.
import { allColonies, type Colony, colonyIn } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { accountTask, type MissionType } from '../mission/mission';
import { isPausedByPlayer } from '../mission/pausing';
import type { FactoryPost } from '../rules/chains';
import { act } from '../runtime/intents';
import { log } from '../runtime/journal';
import { setting } from '../runtime/settings/settings';
import { factoryPosts, factoryRankOf, mayUsePower, powerSpawnFor } from '../stock/factory-posts';
import { isDoomed } from '../threat/nukes';
import { maxBy, minBy, sumBy } from '../util/lists';
import { roomsApart } from '../world/intel/world-map';
import { allOperators, allPowerCreeps, isOursToRun, operatorMemory } from '../world/operators';
import { ownStructures } from '../world/structures';
import { runOperator } from './chores';

/** The powers to learn, the most useful first. */
const POWERS: PowerConstant[] = [
  PWR_REGEN_SOURCE,
  PWR_GENERATE_OPS,
  PWR_OPERATE_EXTENSION,
  PWR_OPERATE_SPAWN,
  PWR_OPERATE_TOWER,
];

function nextPower({ level, powers }: Pick<PowerCreep, 'level' | 'powers'>): PowerConstant | undefined {
  if (level >= POWER_CREEP_MAX_LEVEL) return undefined;
  const rankOf = (power: PowerConstant): number => (power in powers ? powers[power].level : 0);
  const open = POWERS.filter(power => (POWER_INFO[power].level[rankOf(power)] ?? Infinity) <= level);
  // Ops come before all else, and then one rank of each before a second of any.
  const next = minBy(open, power => rankOf(power) - Number(power === PWR_GENERATE_OPS) / 2);
  return next ?? anyOpenPower(level, powers);
}

/** Between operator levels 12 and 14 none of the five powers has a rank open, so any other power is taken. */
function anyOpenPower(level: number, powers: PowerCreep['powers']): PowerConstant | undefined {
  return (Object.keys(POWER_INFO).map(Number) as PowerConstant[]).find(
    power => !(power in powers) && POWER_INFO[power].level[0] <= level,
  );
}

const hasPowerSpawn = ({ room }: Colony): boolean => ownStructures(room, STRUCTURE_POWER_SPAWN).length > 0;

const postOf = (operator: string): FactoryPost | undefined => factoryPosts().find(post => post.operator === operator);

/** An operator on its way to a factory's level learns ops first, and other powers only to open the next rank. */
function nextPowerForFactory(pupil: PowerCreep): PowerConstant | undefined {
  const isOpen = POWER_INFO[PWR_OPERATE_FACTORY].level[factoryRankOf(pupil)] <= pupil.level;
  if (isOpen && PWR_GENERATE_OPS in pupil.powers) return PWR_OPERATE_FACTORY;
  return nextPower(pupil);
}

function teach(pupil: PowerCreep, power: PowerConstant): void {
  if (act(pupil, 'upgrade', power))
    log('level', `A power level is spent on ${pupil.name}, now at level ${pupil.level + 1}.`);
}

function createOperator(): void {
  const name = `operator-${Game.time.toString(36)}`;
  if (act(PowerCreep, 'create', name, POWER_CLASS.OPERATOR))
    log('level', `A power level is spent on creating ${name}.`);
}

interface Lesson {
  pupil: PowerCreep;
  power: PowerConstant;
}

function lessonFor(pupil: PowerCreep | undefined, choosePower: typeof nextPowerForFactory): Lesson | undefined {
  if (!pupil) return undefined;
  const power = choosePower(pupil);
  if (power === undefined) return undefined;
  return { pupil, power };
}

/** For a factory that has no operator, the pupil is the free operator that is nearest to the factory's level. */
function nextLesson(ours: readonly PowerCreep[], vacancy: FactoryPost | undefined): Lesson | undefined {
  const pupils = ours.filter(each => nextPower(each));
  if (!vacancy) return lessonFor(pupils[0], nextPower);
  const free = pupils.filter(each => !postOf(each.name) && factoryRankOf(each) < vacancy.level);
  return lessonFor(maxBy(free, factoryRankOf), nextPowerForFactory);
}

/** The factories get their operators first. Then one operator is brought to its highest level before the next is made. */
function spendLevel(): void {
  const freeLevels = Game.gpl.level - sumBy(allPowerCreeps(), ({ level }) => level + 1);
  if (freeLevels <= 0) return;
  const ours = allPowerCreeps().filter(isOursToRun);
  const vacancies = factoryPosts().filter(({ operator }) => !operator);
  const vacancy = minBy(vacancies, ({ level }) => level);
  const lesson = nextLesson(ours, vacancy);
  if (lesson) return teach(lesson.pupil, lesson.power);
  const isWanted = vacancy !== undefined || ours.length < allColonies().filter(hasPowerSpawn).length;
  // A new operator has no power until it is given a second power level.
  if (freeLevels > 1 && isWanted) createOperator();
}

/** Whether no spawned operator but this one has the colony as its home. */
function isFreeFor(operator: string, colony: Colony): boolean {
  const others = allPowerCreeps().filter(({ name, room }) => name !== operator && room);
  return others.every(({ name }) => operatorMemory(name).home !== colony.name);
}

const vacantColoniesFor = (operator: string): Colony[] =>
  allColonies()
    .filter(colony => hasPowerSpawn(colony) && mayUsePower(colony))
    .filter(colony => !isPausedByPlayer(colony) && isFreeFor(operator, colony));

/** An operator's colony: that of its factory, or else its present one, unless it shares that and another has none. */
function chooseHome({ name, room }: PowerCreep): string | undefined {
  const post = postOf(name);
  if (post) return post.room;
  if (!room) return minBy(vacantColoniesFor(name), colony => Number(isDoomed(colony.name)))?.name;
  const own = colonyIn(operatorMemory(name).home ?? '') ?? colonyIn(room.name);
  if (own && isFreeFor(name, own)) return own.name;
  const vacant = minBy(vacantColoniesFor(name), colony => roomsApart(colony.name, room.name));
  const home = vacant ?? own ?? homeFor(room.name);
  return home?.name;
}

function spawnOperator(creep: PowerCreep, home: string): void {
  const { room, level, spawnCooldownTime = 0 } = creep;
  if (room !== undefined || level === 0) return;
  if (spawnCooldownTime > Date.now() || setting('paused', home)) return;
  const spawn = powerSpawnFor(home);
  if (spawn && !isDoomed(spawn.pos.roomName)) act(creep, 'spawn', spawn);
}

/** Levels are spent, and operators given their homes, this often. */
const PERIOD = 30;

export const levelling = accountTask('levelling', PERIOD, () => {
  if (!setting('createOperators') || setting('paused')) return;
  if ('gpl' in Game) spendLevel();
});

function homeOf({ name, room }: PowerCreep): Colony | undefined {
  return colonyIn(operatorMemory(name).home ?? room?.name ?? '');
}

/** One operator, by its name. It is no creep of the mission's, since no spawn makes it. */
export const operating: MissionType<undefined> = {
  name: 'operating',
  roles: [],
  list() {
    if (!setting('operate')) return [];
    return allPowerCreeps()
      .filter(isOursToRun)
      .map(creep => [creep.name, homeOf(creep) ?? allColonies()[0]]);
  },
  period: PERIOD,
  rank: 'vital',
  // In a paused colony an operator is still renewed, or it would be lost for eight hours.
  defends: () => true,
  review({ target: name }) {
    const creep = Game.powerCreeps[name] as PowerCreep | undefined;
    if (!creep) return;
    const home = chooseHome(creep);
    operatorMemory(name).home = home;
    if (home !== undefined) spawnOperator(creep, home);
  },
  run(_state, { target: name }) {
    const operator = allOperators().find(each => each.name === name);
    if (!operator) return;
    const colony = homeOf(operator.creep);
    if (colony) runOperator(operator, colony);
  },
};
