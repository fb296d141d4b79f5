/** The events on Holdfast's three topics: past-tense facts, each about one order. */
@NullMarked
package dev.holdfast.contracts;

import org.jspecify.annotations.NullMarked;
