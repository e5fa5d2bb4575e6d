let lastStamp = 0;

/** `checkpoint-{plan id}-{timestamp}`: a valid git ref, and unique also within one millisecond. */
export function checkpointName(planId: string, now: number): string {
  lastStamp = Math.max(now, lastStamp + 1);
  return `checkpoint-${planId.replace(/[^\w-]/g, '_')}-${lastStamp}`;
}
