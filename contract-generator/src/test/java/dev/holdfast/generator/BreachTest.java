package dev.holdfast.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Each case edits a real file at a JSON pointer. With no value it removes what is there. */
class BreachTest {
  private static final String ORDERS = "openapi/order-service.yaml";
  private static final String RESERVED = "schemas/holdfast.order.reserved.v1.json";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /paths/~1orders~1{id}~1ship                              |                   | has POST /orders/{id}/ship
          /paths/~1orders/post/operationId                         | place             | is named placeOrder
          /paths/~1orders/post/security                            | [{token: [admin]}]| takes any token
          /paths/~1orders/post/responses/201/headers               |                   | has Location
          /paths/~1orders/post/responses/200                       | {}                | may answer 200
          /paths/~1orders/post/responses/409/x-codes               | []                | INSUFFICIENT_STOCK
          /paths/~1orders/get/parameters/0/required                | true              | requires status
          /paths/~1orders~1{id}~1cancel/post/requestBody/required  | true              | requires a body
          /components/schemas/PlaceRequest/required/-              | reference         | always has reference
          /components/schemas/PlaceRequest/properties/reference    |                   | has the field reference
          /components/schemas/PlaceRequest/properties/reference/type | string          | $.reference may be null
          /components/schemas/Order/properties/settled             |                   | has the field settled
          /components/schemas/Order/required                       | [id]              | always has status
          /components/schemas/OrderLine/properties/sku/type        | [string, "null"]  | $.lines[].sku may be null
          /components/schemas/Order/properties/version/format      | int64             | may be integer (int64)
          /components/schemas/OrderStatus/enum/-                   | LOST              | $.status may be "LOST"
          """)
  void theseBreakAClient(String pointer, String value, String breach) throws IOException {
    assertThat(breaches(ORDERS, pointer, value)).anyMatch(found -> found.contains(breach));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /paths/~1baskets                                  | {post: {operationId: add, requestBody: {required: true}}}
          /paths/~1orders/post/summary                      | Buys
          /paths/~1orders/post/responses/409/x-codes/-      | NEW_RULE
          /paths/~1orders/get/parameters/-                  | {name: sku, in: query, schema: {type: string}}
          /components/schemas/PlaceRequest/properties/gift  | {type: object, required: [note]}
          /components/schemas/PlaceRequest/required         | []
          /components/schemas/Order/properties/gift         | {type: [boolean, "null"]}
          /components/schemas/Order/properties/currency/type | string
          /components/schemas/Rejection/examples/-          | NEW_RULE
          """)
  void theseBreakNone(String pointer, String value) throws IOException {
    assertThat(breaches(ORDERS, pointer, value)).isEmpty();
  }

  @Test
  void anEventMayGainAFieldButNotLoseOne() throws IOException {
    assertThat(breaches(RESERVED, "/properties/gift", "{type: boolean}")).isEmpty();
    assertThat(breaches(RESERVED, "/properties/reference", null))
        .containsExactly("No longer true: " + RESERVED + " $ has the field reference");
  }

  @Test
  void anEventMayNotMoveOrLoseAHeader() throws IOException {
    assertThat(breaches("asyncapi.yaml", "/channels/coupons/address", "vouchers")).isNotEmpty();
    assertThat(breaches("asyncapi.yaml", "/components/schemas/Headers/required", "[]"))
        .anyMatch(found -> found.contains("always has ce_id"));
  }

  @Test
  void aFileMayNotGo() throws IOException {
    var before = Contracts.read(CommittedContractsTest.FOLDER);
    var after = new Contracts(new TreeMap<>(before.files()));
    after.files().remove(RESERVED);

    assertThat(after.differencesFrom(before)).containsExactly(RESERVED);
    assertThat(after.breachesOf(before))
        .containsExactly("No longer true: contracts has " + RESERVED);
  }

  private static List<String> breaches(String file, String at, String yaml) throws IOException {
    var before = Contracts.read(CommittedContractsTest.FOLDER);
    before.files().keySet().retainAll(List.of(file));
    var document = Documents.parse(before.files().get(file));
    var pointer = JsonPointer.compile(at);
    var parent = document.requiredAt(pointer.head());
    var name = pointer.last().getMatchingProperty();
    var value = Documents.parse("value: " + yaml).get("value");
    if (parent instanceof ArrayNode list) list.add(value);
    else if (yaml == null) assertThat(((ObjectNode) parent).remove(name)).isNotNull();
    else ((ObjectNode) parent).set(name, value);
    var after = new Contracts(new TreeMap<>());
    after.files().put(file, Documents.yaml(document));
    return after.breachesOf(before);
  }
}
