package dev.holdfast.coupon.issued;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;

/** Reads this package's values from the columns of the same names. */
final class Rows {
  private Rows() {}

  static Holder holder(ResultSet row) throws SQLException {
    return new Holder(row.getString("code"), row.getString("customer_id"));
  }

  static IssuedCoupon coupon(ResultSet row) throws SQLException {
    return new IssuedCoupon(
        row.getObject("id", UUID.class),
        holder(row),
        row.getLong("revision"),
        row.getObject("order_id", UUID.class),
        row.getBoolean("claimed_by_order"));
  }
}
