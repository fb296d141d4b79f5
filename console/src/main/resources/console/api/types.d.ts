// The REST API's answers, as far as the console reads them. Amounts are in minor units.

export type Service = "order" | "inventory" | "coupon";

export interface Session {
  subject: string;
  admin: boolean;
  currencyDecimals: Record<string, number>;
}

export interface Problem {
  code: string;
  detail: string;
  field?: string;
  errors?: { line: number; detail: string }[];
}

export interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

export type OrderStatus =
  "PENDING" | "RESERVED" | "CONFIRMED" | "SHIPPED" | "REJECTED" | "EXPIRED" | "CANCELLED";

export interface Order {
  id: string;
  customerId: string;
  status: OrderStatus;
  settled: boolean;
  reason: string | null;
  reference: string | null;
  metadata: Record<string, string>;
  currency: string | null;
  subtotal: number | null;
  discount: number | null;
  charges: { name: string; amount: number }[];
  total: number | null;
  couponId: string | null;
  couponCode: string | null;
  lines: OrderLine[];
  payments: { reference: string; amount: number; currency: string }[];
  refunds: Refund[];
  createdAt: string;
  expiresAt: string | null;
}

export interface OrderLine {
  sku: string;
  name: string | null;
  quantity: number;
  unitPrice: number | null;
  total: number | null;
  returned: number;
}

export interface Refund {
  id: string;
  amount: number;
  currency: string;
  paymentReference: string;
  reason: string;
  status: "DUE" | "PAID";
}

export interface ProductDetails {
  name: string;
  brand: string | null;
  price: number;
  currency: string;
  active: boolean;
  maxPerCustomer: number | null;
  saleStartsAt: string | null;
  saleEndsAt: string | null;
}

export interface Product extends ProductDetails {
  sku: string;
  available: number;
  onHand: number;
  reserved: number;
  shortfall: number;
  countedAt: string | null;
}

export interface Movement {
  kind: string;
  onHandDelta: number;
  reservedDelta: number;
  orderId: string | null;
  reason: string | null;
  at: string;
}

export interface ImportResult {
  created: number;
  updated: number;
  ignoredColumns: string[];
}

export interface CouponTerms {
  code: string;
  percentOff: number | null;
  amountOff: number | null;
  currency: string | null;
  maxDiscount: number | null;
  minOrderAmount: number | null;
  startsAt: string | null;
  expiresAt: string | null;
  totalLimit: number | null;
  perCustomerLimit: number | null;
  skus: string[] | null;
  brands: string[] | null;
}

export interface Coupon extends CouponTerms {
  claimed: number;
}

export interface DeadLetter {
  id: string;
  topic: string;
  partition: number;
  offset: number;
  type: string;
  key: string;
  value: string;
  cause: string;
  parkedAt: string;
}

export interface Audit {
  ok: boolean;
  checked: number;
  violations: { rule: string; subject: string; detail: string }[];
}

/** One service's share of a gathered answer. */
export type Part<Facts> = { source: Service; observedAt: string } & (
  | { status: "SUCCESS"; facts: Facts; reason: null }
  | { status: "FAILED"; facts: null; reason: string }
);

export interface Lane {
  state: { reason: string | null } | null;
  steps: { kind: string; version: number; at: string }[];
  awaiting: Service[];
}

export interface Timeline {
  parts: [Part<Lane>, Part<Lane>, Part<Lane>];
}

export interface Vitals<Totals = unknown> {
  relay: { up: boolean; heartbeatAgeMillis: number | null };
  consumer: { up: boolean; lag: number | null };
  deadLetters: number;
  totals: Totals;
}

export type Outcome = Exclude<OrderStatus, "PENDING"> | "PLACED";

export interface Latencies {
  count: number;
  sumMillis: number;
  buckets: { upToMillis: number | null; count: number }[];
}

export interface OrderTotals {
  byStatus: Record<OrderStatus, number>;
  outcomes: Record<Outcome, number>;
  rejections: Record<string, number>;
  decisionLatency: Latencies;
  unsettled: { count: number; oldestOrderId: string | null; oldestAgeMillis: number | null };
  refundsDue: { currency: string; count: number; amount: number }[];
}

export interface BusyProduct {
  sku: string;
  name: string;
  onHand: number;
  reserved: number;
  available: number;
}

export interface Overview {
  parts: [
    Part<Vitals<OrderTotals>>,
    Part<Vitals<{ busiest: BusyProduct[] }>>,
    Part<Vitals<{ claimed: number; used: number }>>,
  ];
}
