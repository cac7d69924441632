import { parse } from "changelens";

onmessage = ({ data }: MessageEvent<string>) => postMessage(parse(data));
