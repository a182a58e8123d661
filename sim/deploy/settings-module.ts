import type { Modules } from './modules';
import { SETTINGS_FILE, type Settings } from './settings-file';

/** The modules to upload. Settings join the code only here, so that they never reach dist or the package. */
export function withSettings(code: Modules, settings: Settings | undefined): Modules {
  return settings ? { ...code, [SETTINGS_FILE]: `module.exports = ${JSON.stringify(settings)};\n` } : code;
}

export function describeSettings(settings: Settings | undefined): string {
  if (!settings) return `No settings go with the code: there is no ${SETTINGS_FILE}.`;
  const listed = Object.entries(settings).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  return `Settings from ${SETTINGS_FILE} go with the code: ${listed.join(', ') || 'none'}.`;
}
