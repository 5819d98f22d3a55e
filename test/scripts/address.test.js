import { expect, test } from "vitest";
import { LOCAL_ORIGIN, readAddress } from "../../integrations/address.mjs";

test.each([
  [undefined, LOCAL_ORIGIN, "/"],
  [" ", LOCAL_ORIGIN, "/"],
  ["/setpiece", LOCAL_ORIGIN, "/setpiece/"],
  ["https://example.org", "https://example.org", "/"],
  ["HTTPS://Example.org:8443/~ada//CS-2.1/ ", "https://example.org:8443", "/~ada/CS-2.1/"],
])("the address %j is %s at %s", (address, site, base) => {
  expect(readAddress(address)).toEqual({ site, base });
});

test.each([
  ["example.org/setpiece", "must start with"],
  ["//example.org/", "must start with"],
  ["C:/Program Files/Git/setpiece", "must start with"],
  ["https://", "must start with"],
  ["https://example.org:port/", "host or port"],
  ["https://ada@example.org/", "user name"],
  ["https://example.org?page=1", "query"],
  ["/setpiece/#top", "fragment"],
  ["/my course/", '"my course"'],
  ["/a/../b/", '".."'],
])("the address %j is refused, with %j", (address, cause) => {
  expect(() => readAddress(address)).toThrow(`SETPIECE_URL is "${address}"`);
  expect(() => readAddress(address)).toThrow(cause);
});
