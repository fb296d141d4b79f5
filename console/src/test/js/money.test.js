import assert from "node:assert/strict";
import { test } from "node:test";
import { money, toMajor, toMinor, useCurrencies } from "../../main/resources/console/ui/money.js";

useCurrencies({ EUR: 2, JPY: 0, KWD: 3, IDR: 2 });

test("an amount is shown in its currency's own decimals", () => {
  assert.equal(money(1999, "EUR", "en"), "€19.99");
  assert.equal(money(5, "EUR", "en"), "€0.05");
  assert.equal(money(4500, "JPY", "en"), "¥4,500");
  assert.match(money(7250, "KWD", "en"), /\s7\.250$/);
  assert.match(money(1_500_000, "IDR", "en"), /\s15,000\.00$/);
});

test("the largest amount keeps its last cent", () => {
  assert.equal(money(Number.MAX_SAFE_INTEGER, "EUR", "en"), "€90,071,992,547,409.91");
});

test("a price comes back from its field unchanged", () => {
  for (const currency of ["EUR", "JPY", "KWD"]) {
    for (const amount of [0, 1, 29, 115, 1005, 1999, 10 ** 12]) {
      assert.equal(toMinor(toMajor(amount, currency), currency), amount);
    }
  }
});

test("a decimal comma and missing decimals are understood", () => {
  assert.equal(toMinor("19,9", "EUR"), 1990);
  assert.equal(toMinor("19", "EUR"), 1900);
});

test("what could be misread is refused", () => {
  for (const text of ["1,250", "1.250", "1,250.00", "1e3", "-5", "€5", "."]) {
    assert.throws(() => toMinor(text, "EUR"), /like 1250\.00 in EUR/);
  }
  assert.throws(() => toMinor("1,250", "KWD"), /like 1250\.000 in KWD/);
  assert.throws(() => toMinor("12.5", "JPY"), /like 1250 in JPY/);
  assert.throws(() => toMinor("5", ""), /needs a currency/);
});
