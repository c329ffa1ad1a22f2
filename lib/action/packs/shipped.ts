import { Pack } from './pack';

const FILES: unknown[] = [];

export const SHIPPED_PACKS: readonly Pack[] = FILES.map((file) => Pack.parse(file));
