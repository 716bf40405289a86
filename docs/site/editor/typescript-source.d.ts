declare module 'virtual:typescript-source' {
  const source: string;
  export default source;
}
