package dev.holdfast.contracts;

/**
 * The bounds on what an event can hold. Together they keep the largest event under Kafka's default
 * limit of 1 MB, past which it would block the relay for ever. Text is counted in code points.
 */
public final class Limits {
  public static final int LINES = 500;
  public static final int QUANTITY = 1_000_000;

  /** Of a price, a charge or a stock level. */
  public static final long AMOUNT = 1_000_000_000_000L;

  /** Of any sum of money: the largest integer that every JSON reader holds exactly. */
  public static final long TOTAL = (1L << 53) - 1;

  public static final int SKU_LENGTH = 64;
  public static final int COUPON_CODE_LENGTH = 64;
  public static final int NAME_LENGTH = 200;
  public static final int BRAND_LENGTH = 100;

  /** Of a customer id, an order reference or a payment reference. */
  public static final int REFERENCE_LENGTH = 255;

  /** Of the stock moves in one event, over all its lines. */
  public static final int MOVES = 3 * LINES;

  public static final int CHARGES = 50;
  public static final int METADATA_VALUES = 50;
  public static final int METADATA_BYTES = 8192;

  private Limits() {}
}
