package dev.holdfast.coupon.template;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A code, and the terms and limits under which its coupons are issued from now on. */
@Entity
@Table(name = "templates")
class Template {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  private @Nullable Long id;

  private String code;
  private long revision;
  private @Nullable Long totalLimit;
  private long perCustomerLimit;
  private boolean deleted;

  @SuppressWarnings("UnusedVariable") // The audit reads it, in SQL.
  private long claimedWhenEdited;

  private long highestCustomerLimit;

  protected Template() {}

  Template(String code) {
    this.code = code;
  }

  void edit(long revision, @Nullable Long totalLimit, long perCustomerLimit, long claimed) {
    this.revision = revision;
    this.totalLimit = totalLimit;
    this.perCustomerLimit = perCustomerLimit;
    claimedWhenEdited = claimed;
    highestCustomerLimit = Math.max(highestCustomerLimit, perCustomerLimit);
  }

  void delete() {
    deleted = true;
  }

  long id() {
    return requireNonNull(id);
  }

  String code() {
    return code;
  }

  long revision() {
    return revision;
  }

  @Nullable Long totalLimit() {
    return totalLimit;
  }

  long perCustomerLimit() {
    return perCustomerLimit;
  }

  boolean deleted() {
    return deleted;
  }
}
