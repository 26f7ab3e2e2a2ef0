import type { BackEnd } from "../back-end.js";

export const printFacades: BackEnd = () => [];
