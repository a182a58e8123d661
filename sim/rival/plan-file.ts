import { getNodeValue } from 'jsonc-parser';
import * as v from 'valibot';
import { readJson } from '../util/json-file';
import { printable } from '../util/printable';
import { PLAN, type Plan } from './plan';

/** Reads a plan that a search has saved, and that the user may have edited. */
export async function readPlan(file: string): Promise<Plan> {
  const { root } = await readJson(file, 'a plan that a search has saved');
  const { success, output, issues } = v.safeParse(PLAN, getNodeValue(root));
  if (success) return output as Plan;
  const faults = issues.map(issue => `${v.getDotPath(issue) ?? 'the plan'}: ${issue.message}`);
  throw new Error(printable(`${file} is not a plan of the rival's. ${faults.join('; ')}.`));
}
