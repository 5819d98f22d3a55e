export { driver } from "../../tables/driver.ts";
