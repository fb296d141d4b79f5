package dev.holdfast.contracts;

import java.util.List;
import java.util.UUID;

/** Units taken out of a paid order: put back on sale if {@code restock}, else written off. */
public record Return(UUID id, List<Item> lines, boolean restock) {}
