// The build writes the engine here, in base64.
declare const base64: string;
export default base64;
