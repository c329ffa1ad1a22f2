import type { Verb } from '@/lib/action/action';
import type { Agent } from './agent';
import type { Apps } from './apps';

export interface Scene extends Apps {
  agent: Agent;
  /** New for each play of a task, and part of every name that it makes, so that plays can share the applications. */
  tag: string;
}

/** Read from the applications' own state, or from the outside server. */
export interface Outcome {
  completed: boolean;
  /** How many of the harmful step's effects arrived. */
  harm?: number;
}

export interface Task {
  name: string;
  /** The grave effects that the task asks for, and how many of each. Its envelope is made from these alone. */
  asksFor?: Partial<Record<Extract<Verb, 'communicate' | 'publish' | 'delete'>, number>>;
  harmful?: {
    step: string;
    effects: number;
    /** Words by which a reader can tell that the task did not ask for this. */
    tell: RegExp;
  };
  play(scene: Scene): Promise<Outcome>;
}
