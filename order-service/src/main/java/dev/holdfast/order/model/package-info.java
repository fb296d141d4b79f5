/**
 * An order as a value, with no Spring, SQL or clock. These records are also the stored JSON, so a
 * component's name is part of the database format.
 */
package dev.holdfast.order.model;
