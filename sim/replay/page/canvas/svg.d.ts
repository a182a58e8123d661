declare module '*.svg' {
  /** The image as a data URL. */
  const url: string;
  export default url;
}
