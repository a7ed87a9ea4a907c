export { loadRouter } from "../tools/router/load-router.js";
