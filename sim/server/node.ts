import path from 'node:path';
import { cacheFolder, fillOnce } from './cache';
import { isInstalled, runInstaller } from './tool';

/** What the `screeps` package asks for in its `engines` field. */
const OLDEST = { major: 22, minor: 9 };
/** The newest Node for which isolated-vm has prebuilt binaries. */
const SUPPLIED_MAJOR = 24;

export interface NodeInstallation {
  binary: string;
  major: number;
}

export function canRunServer(version: string): boolean {
  const [major, minor] = version.split('.').map(Number);
  if (major === OLDEST.major) return minor >= OLDEST.minor;
  return major > OLDEST.major;
}

/** The user's own Node if the server runs on it, or else one from conda-forge. */
export async function ensureNode(): Promise<NodeInstallation> {
  const version = process.versions.node;
  if (canRunServer(version)) return { binary: process.execPath, major: parseInt(version) };

  const prefix = cacheFolder(`node-${SUPPLIED_MAJOR}`);
  await fillOnce(prefix, async () => {
    const problem = `The Screeps server needs Node ${OLDEST.major}.${OLDEST.minor} or later, and this is ${version}`;
    if (!isInstalled('micromamba')) {
      throw new Error(`${problem}. Install Node ${SUPPLIED_MAJOR}, or micromamba so that Picket can fetch it.`);
    }
    console.error(`${problem}. Installing Node ${SUPPLIED_MAJOR} from conda-forge into ${prefix} (once)`);
    const args = ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', `nodejs=${SUPPLIED_MAJOR}`];
    await runInstaller('micromamba', args, { log: `${prefix}.log` });
  });
  const binary = process.platform === 'win32' ? 'node.exe' : 'bin/node';
  return { binary: path.join(prefix, binary), major: SUPPLIED_MAJOR };
}
