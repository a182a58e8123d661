// `npm run lint` fails on an import cycle in src or sim. The order of src's layers is in eslint.config.js.
export default {
  forbidden: [
    { name: 'no-file-cycle', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-folder-cycle', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
  ],
  options: {
    includeOnly: '^(src|sim)/',
    // Counts `import type` too.
    tsPreCompilationDeps: true,
  },
};
