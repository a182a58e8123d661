export function loop(): void {}
