/** @import { Product } from "../api/types.js" */
import { badge } from "../ui/widgets.js";

export function productBadge(/** @type {Product} */ product) {
  const { active, shortfall, saleStartsAt, saleEndsAt, available } = product;
  if (shortfall > 0) return badge("danger", "Shortfall");
  if (!active) return badge("secondary", "Inactive");
  if (saleStartsAt && Date.parse(saleStartsAt) > Date.now()) return badge("primary", "Scheduled");
  if (saleEndsAt && Date.parse(saleEndsAt) <= Date.now()) return badge("secondary", "Sale ended");
  return available > 0 ? badge("success", "On sale") : badge("warning", "Sold out");
}
