export { NameScope } from "../support/names.js";
