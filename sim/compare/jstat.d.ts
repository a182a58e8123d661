// The package ships no types.
declare module 'jstat' {
  const jStat: {
    mean(values: number[]): number;
    stdev(values: number[], isSample: true): number;
    studentt: { inv(probability: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
